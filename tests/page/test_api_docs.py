"""The API's documentation at /docs."""

from tests.page.conftest import HOST

WIDTH = 320


def test_an_opened_operation_fits_a_phone(browser, server):
    with browser.new_context(viewport={"width": WIDTH, "height": 640}, is_mobile=True) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/docs")
        page.get_by_text("Make a move in a match").click()
        page.locator(".responses-table .microlight").first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
