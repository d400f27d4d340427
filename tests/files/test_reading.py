import json

import pytest

from emerald_skulls.files import MAX_BYTES, BadFile, decode, parse_json, parse_toml, read_bytes

DOCUMENT = {"players": ["小明", "Ada"], "skip": False, "moves": [{"seat": 10}]}
TEXT = json.dumps(DOCUMENT, ensure_ascii=False, indent=1)


def read(data):
    return parse_json(decode(data).text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_notepad_saved_it(encoding, mark, newline):
    assert decode((mark + TEXT.replace("\n", newline)).encode(encoding)) == (TEXT, None)


def test_utf_32_is_not_taken_for_utf_16():
    assert read(TEXT.encode("utf-32")) == DOCUMENT


def test_gbk_is_read_and_named_as_a_guess():
    assert decode(TEXT.encode("gbk")) == (TEXT, "GBK")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_file_that_is_cut_off_anywhere_is_called_cut_off(encoding):
    data = TEXT.encode(encoding)
    for length in range(1, len(data)):
        with pytest.raises(BadFile, match="cut off"):
            read(data[:length])


def test_a_whole_number_may_have_a_decimal_point():
    assert repr(parse_json("[3.0, 2.5]")) == "[3, 2.5]"


FAULTS = {
    "delete the comma after the last": b'{"pot": 1,\n}',
    "JSON has no comments": b"// mine\n{}",
    "empty": b"\xef\xbb\xbf \r\n",
    "nested too deeply": b"[" * 100_000,
    "too many digits": b"1" * 100_000,
    "save it as UTF-8": '["José"]'.encode("latin-1"),
    "begins as UTF-8": b"\xef\xbb\xbf" + TEXT.encode("gbk"),
    "'pot' comes twice": b'{"pot": 1, "pot": 2}',
    "line 2, column 1: '“' has no clear meaning": "{\n“pot: 1}".encode(),
    "not valid JSON at line 1, column 1": b"pot = 80",
    "delete the lines of ```": b"```json\n{}\n```",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_refused_with_the_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read(FAULTS[cause])


def test_a_ruleset_copied_with_its_code_fence_is_told_so():
    with pytest.raises(BadFile, match="delete the lines of ```"):
        parse_toml("```toml\npot = 80\n```")


def test_a_huge_file_is_refused_without_being_read_whole(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(4 * MAX_BYTES)
    data = read_bytes(path)
    assert len(data) == MAX_BYTES + 1
    with pytest.raises(BadFile, match="too large"):
        decode(data)


@pytest.mark.parametrize("name", ["小伟", "小A", "谢伟", "叶平"])
def test_a_gbk_name_that_is_also_garbled_utf_8_is_read_as_gbk(name):
    text = f'["{name}", "Ada"]'
    assert text.encode("gbk").decode() != text
    assert decode(text.encode("gbk")) == (text, "GBK")


@pytest.mark.parametrize("name", ["小谢", "毛毛"])
def test_a_gbk_name_that_passes_for_a_word_in_utf_8_gets_a_note(name):
    assert decode(f'["{name}"]'.encode("gbk")).guess == "UTF-8"


@pytest.mark.parametrize("name", ["José", "Zoë", "Łukasz", "Иван", "Анна", "Νίκος", "小伟", "🎲"])
def test_a_name_in_utf_8_is_not_taken_for_gbk(name):
    text = f'["{name}"]'
    assert decode(text.encode()) == (text, None)
