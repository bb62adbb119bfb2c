"""The yardstick: a bare Flask route that echoes its JSON body."""

from flask import Flask, jsonify, request

from tests.support.load import TURN_PATH


def create_app():
    app = Flask(__name__)
    app.add_url_rule(TURN_PATH, "echo", lambda: jsonify(request.get_json()), methods=["POST"])
    app.add_url_rule("/health", "health", lambda: "ok")
    return app
