"""What a chat app shows for a link, and what a phone needs to put the game on its home screen."""

import io
import re
from html import unescape
from urllib.parse import urljoin

import pytest
from PIL import Image

from tests.servers import running_server

PUBLIC = "https://club.example/skulls/"


def open_graph(page):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', page.text)
    return {name: unescape(content) for name, content in found}


def size_of(answer):
    return Image.open(io.BytesIO(answer.raise_for_status().content)).size


def test_a_link_has_a_title_in_both_languages_and_a_picture_of_the_stated_size(server, http):
    tags = open_graph(http.get("/"))
    assert tags["title"] == "Emerald Skulls · 翡翠骰骨"
    assert tags["image"] == f"{server.url}/art/link-preview.jpg"
    assert size_of(http.get(tags["image"])) == (int(tags["image:width"]), int(tags["image:height"]))
    assert "url" not in tags


@pytest.mark.parametrize(
    ("headers", "site"),
    [
        ({"Host": "den.example", "X-Forwarded-Proto": "https"}, "https://den.example/"),
        ({"Host": "192.168.1.5:8000"}, "http://192.168.1.5:8000/"),
        ({"Host": '"><b>'}, ""),
    ],
)
def test_the_picture_is_at_the_address_that_was_asked_for(http, headers, site):
    assert open_graph(http.get("/", headers=headers))["image"] == f"{site}art/link-preview.jpg"


def test_a_public_address_wins_with_its_path(tmp_path):
    with running_server(tmp_path, "--address", PUBLIC) as server, server.client() as http:
        assert open_graph(http.get("/"))["image"] == f"{PUBLIC}art/link-preview.jpg"


def test_the_home_screen_icon_opens_the_home_page_under_any_path(http):
    links = dict(re.findall(r'<link rel="([\w-]+)" href="([^"]+)"', http.get("/").text))
    answer = http.get(links["manifest"])
    assert answer.headers["content-type"] == "application/manifest+json"
    manifest, address = answer.json(), urljoin(PUBLIC, links["manifest"])
    assert urljoin(address, manifest["start_url"]) == urljoin(address, manifest["scope"]) == PUBLIC
    for icon in manifest["icons"]:
        width, height = size_of(http.get(urljoin(links["manifest"], icon["src"])))
        assert icon["sizes"] == f"{width}x{height}"
    assert size_of(http.get(links["apple-touch-icon"])) == (192, 192)
