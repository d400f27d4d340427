from pathlib import Path

from playwright.sync_api import expect

from tests.browser.review.reader import open_file

PHOTO = b"\xff\xd8\xff\xe0" + bytes(range(256)) * 8_000
"""Larger than any body that the server takes."""


def test_a_chinese_page_explains_a_faulty_record_in_chinese(server, visit):
    reader = visit(f"{server.url}/#/review", locale="zh-CN")
    reader.expect_error("413")
    page = open_file(reader, b'{"format": "emer')
    expect(page.get_by_text("无法读取这份对局记录：文件不完整：内容在第 1 行")).to_be_visible()
    open_file(reader, PHOTO)
    expect(page.get_by_text("这是一张图片，不是对局记录")).to_be_visible()


def test_a_chinese_lobby_gives_a_chinese_starter_and_explains_each_fault(server, visit):
    host = visit(server.url, locale="zh-CN").enter("host", "Ada")
    host.expect_error("413|422")
    panel = host.page.locator(".house-rules")
    panel.locator("summary").click()
    with host.page.expect_download() as starter:
        panel.locator("a[download]").click()
    assert "# 齿轮池里的齿轮数" in Path(starter.value.path()).read_text(encoding="utf-8")
    for content, said in [
        ("markers ＝ ９。".encode(), "markers：不能大于 2，而这里是 9"),
        (PHOTO, "这是一张图片，不是规则文件"),
    ]:
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
        panel.locator("input[type=file]").set_input_files(file)
        expect(panel.get_by_role("alert")).to_contain_text(said)
