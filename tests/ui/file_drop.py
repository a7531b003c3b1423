"""Hands a window a file or some text, or takes its text, as another program would."""

import ctypes

import wine

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33

# On a 64-bit system every field of these events takes a long, and the ones used start at the fifth.
Event = ctypes.c_long * 24


class Source:
    """A window that owns a selection."""

    def __init__(self, display_name, selection):
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.display = self.call("XOpenDisplay", display_name.encode())
        root = self.call("XDefaultRootWindow", self.display)
        self.window = self.call("XCreateSimpleWindow", self.display, root, 0, 0, 1, 1, 0, 0, 0)
        self.call("XSetSelectionOwner", self.display, self.atom(selection), self.window, 0)
        self.call("XSync", self.display, 0)

    def call(self, name, *arguments):
        function = getattr(self.xlib, name)
        function.restype = ctypes.c_long
        return function(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))

    def atom(self, name):
        return self.call("XInternAtom", self.display, name.encode(), 0)

    def send(self, target, kind, *fields):
        self.call("XSendEvent", self.display, target, 0, 0, Event(kind, 0, 0, 0, target, *fields))

    def serve(self, text):
        """Answers the next request for the selection."""
        request = Event()
        while request[0] & 0xFF != SELECTION_REQUEST:
            self.call("XNextEvent", self.display, request)
        target, selection, wanted_type, into = request[5:9]
        self.call("XChangeProperty", self.display, target, into, wanted_type, 8, 0, text, len(text))
        self.send(target, SELECTION_NOTIFY, selection, wanted_type, into)


def drop_file(display_name, target, *paths):
    """By version 5 of the XDND protocol."""
    source = Source(display_name, "XdndSelection")
    source.send(target, CLIENT_MESSAGE, source.atom("XdndEnter"), 32, source.window, 5 << 24,
                source.atom("text/uri-list"))
    source.send(target, CLIENT_MESSAGE, source.atom("XdndDrop"), 32, source.window)
    source.serve(b"".join(path.as_uri().encode() + b"\r\n" for path in paths))

    # The window answers when it has the file, and the source must still be there for that.
    answer = Event()
    while answer[5] != source.atom("XdndFinished"):
        source.call("XNextEvent", source.display, answer)
    source.call("XCloseDisplay", source.display)


def paste_text(display, text):
    if wine.LAUNCHERS:
        display.run(f"{wine.LAUNCHERS}/copy_text", text)
        display.run("xdotool", "key", "ctrl+v")
        return
    source = Source(display.name, "CLIPBOARD")
    display.run("xdotool", "key", "ctrl+v")
    source.serve(text.encode())
    source.call("XCloseDisplay", source.display)


def copied_text(display):
    reader = Source(display.name, "SECONDARY")
    into = reader.atom("SKERRY_TEXT")
    reader.call("XConvertSelection", reader.display, reader.atom("CLIPBOARD"),
                reader.atom("UTF8_STRING"), into, reader.window, 0)
    answer = Event()
    while answer[0] & 0xFF != SELECTION_NOTIFY:
        reader.call("XNextEvent", reader.display, answer)
    text = ctypes.c_char_p()
    unused = [ctypes.byref(ctypes.c_long()) for _ in range(4)]
    reader.call("XGetWindowProperty", reader.display, reader.window, into, 0, 1 << 16, 0, 0,
                *unused, ctypes.byref(text))
    reader.call("XCloseDisplay", reader.display)
    return (text.value or b"").decode()
