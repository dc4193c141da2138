"""The daily post in a forum."""


def forum(visitor, album):
    """The day's post and `/setup`, in the demo's second server."""
    visitor.follow(visitor.page.locator("#demo-tabs").get_by_title("Crack the Code #").first)
    album.take("forum-post")
    visitor.slash("setup")
    album.take("forum-setup")
    visitor.enter("puzzles")
