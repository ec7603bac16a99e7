import pytest

from .errors import ApiError
from .uploads import parse_body

TYPE = "multipart/form-data; boundary=b"
JSON = b'Content-Disposition: form-data; name="payload_json"\r\n\r\n{"content": "hi"}'
FILE = b'Content-Disposition: form-data; name="files[0]"; filename="a.png"\r\n\r\n'
DATA = b"\r\n\r\n--a\r\n-b--b\r\n"


def form(*parts):
    return b"".join(b"--b\r\n" + part + b"\r\n" for part in parts) + b"--b--"


def parsed(raw, content_type=TYPE):
    body, uploads = parse_body(raw, content_type, keep_bytes=True)
    return body, {field: (file.name, file.size, file.data) for field, file in uploads.items()}


@pytest.mark.parametrize(
    ("raw", "content_type"),
    [
        (form(JSON, FILE + DATA), TYPE),
        (form(FILE + DATA, JSON), 'Multipart/Form-Data; Boundary="b"; charset=utf-8'),
        (b"preamble\r\n" + form(JSON, FILE + DATA) + b"\r\nepilogue\r\n--b\r\n", TYPE),
        (form(JSON, FILE + DATA).replace(b"\r\n--b\r\n", b"\r\n--b \t\r\n"), TYPE),
        *(
            (form(JSON, headers + b"\r\n\r\n" + DATA), TYPE)
            for headers in (
                b'content-disposition:form-data;filename=a.png;NAME="files[0]"',
                b'Content-Type: image/png; name="x"\r\n' + FILE.strip(),
                b'Content-Disposition: form-data;\r\n name="files[0]"; filename="\\a.png"',
                b"Content-Disposition: form-data; name=\"files[0]\"; filename*=utf-8''%61.png",
            )
        ),
    ],
)
def test_every_valid_spelling_gives_the_same(raw, content_type):
    expected = {"content": "hi"}, {"files[0]": ("a.png", len(DATA), DATA)}
    assert parsed(raw, content_type) == expected


@pytest.mark.parametrize("part", [FILE, FILE[:-2]])
def test_a_file_may_be_empty(part):
    assert parsed(form(part)) == ({}, {"files[0]": ("a.png", 0, b"")})


@pytest.mark.parametrize(
    ("raw", "content_type"),
    [
        (form(JSON), "multipart/form-data"),
        (form(JSON), "multipart/form-data; boundary=c"),
        (form(JSON, FILE + DATA)[:-7], TYPE),
        (form(b"Content-Type: image/png\r\n\r\n" + DATA), TYPE),
    ],
)
def test_a_broken_form_is_the_bots_fault(raw, content_type):
    with pytest.raises(ApiError) as refusal:
        parsed(raw, content_type)
    assert refusal.value.is_violation
