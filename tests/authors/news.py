"""What an author can learn after a save."""

ECHO = "wfLoadExtension( 'Echo' );"


def notices(author):
    listed = author.get("query", meta="notifications", notformat="model")["query"]["notifications"]["list"]
    return [notice["*"] for notice in listed if notice["type"] == "dejawiki-case"]


def cases(author, title):
    return author.get("dejawikipanel", title=title)["dejawikipanel"]["cases"]
