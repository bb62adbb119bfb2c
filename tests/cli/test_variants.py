def test_the_list_gives_each_id_with_its_name_in_the_language(run):
    lines = [line.split()[:3] for line in run("variants", "--lang", "de")[1].splitlines()]
    assert ["jumping_cow", "Springende", "Kuh"] in lines
    assert ["pro", "Junior,", "Profi"] in lines


def test_one_way_to_play_is_printed_with_all_its_paragraphs_wrapped(run, client):
    classic = client.get("/v1/variants?lang=nb").json["classic"]
    code, text = run("variants", "classic", "--lang", "nb")
    assert code == 0
    for paragraph in classic["how_to_play"] + classic["tips"] + classic["common_mistakes"]:
        assert paragraph in " ".join(text.split())
        assert paragraph not in text
