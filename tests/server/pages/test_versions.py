"""The versioned addresses of the pages' files: what is cached for good, and what never is."""

import re

import pytest

from tests.servers import serving_a_copy

FOR_GOOD = "public, max-age=31536000, immutable"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_a_copy(tmp_path_factory.mktemp("copy")) as server:
        yield server


def folder_of(http):
    """Such as `v/0123456789ab/`, as the page names it."""
    return re.search(r'src="(v/\w{12}/)js/main\.js"', http.get("/").text)[1]


@pytest.mark.parametrize("path", ["/", "/index.html"])
def test_the_page_is_checked_on_every_load(http, path):
    page = http.get(path)
    assert page.headers["cache-control"] == "no-cache"
    again = http.get(path, headers={"If-None-Match": page.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_all_that_the_page_names_is_relative_versioned_and_cached_for_good(http):
    folder = folder_of(http)
    addresses = re.findall(r'(?:src|href)="(.*?)"', http.get("/").text)
    assert f"{folder}js/base/dom.js" in addresses
    for address in addresses:
        assert address.startswith(folder)
        answer = http.get(address).raise_for_status()
        assert answer.headers["cache-control"] == FOR_GOOD
        assert "script-src 'self';" in answer.headers["content-security-policy"]


def test_an_address_without_a_version_gives_the_file_as_it_is_and_is_checked(server, http):
    answer = http.get("js/main.js")
    assert answer.content == (server.web / "js/main.js").read_bytes()
    assert answer.headers["cache-control"] == "no-cache"


def test_an_edit_makes_a_new_version_and_never_reaches_the_old_address(server, http):
    old, tag = folder_of(http), http.get("/").headers["etag"]
    module = server.web / "js/base/dom.js"
    before = module.read_bytes()
    module.write_bytes(before + b"// edited\n")
    assert b"edited" not in http.get(f"{old}js/base/dom.js").content

    assert http.get("/", headers={"If-None-Match": tag}).status_code == 200
    assert http.get(f"{folder_of(http)}js/base/dom.js").content.endswith(b"// edited\n")
    for path in ("js/base/dom.js", "js/main.js"):
        gone = http.get(old + path)
        assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")

    # The version follows the content alone, so every process of a cluster has the same.
    module.write_bytes(before)
    assert http.get(f"{old}js/base/dom.js").status_code == 200
    assert folder_of(http) == old


@pytest.mark.parametrize("path", ["", "index.html", "js", "js/nothing.js", "%00"])
def test_only_files_have_versioned_addresses(http, path):
    answer = http.get(folder_of(http) + path)
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")
