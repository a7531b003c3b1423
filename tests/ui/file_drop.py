"""Drops a file on a window as a file manager would, by version 5 of the XDND protocol."""

import ctypes

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33

# On a 64-bit system every field of these events takes a long, and the ones used start at the fifth.
Event = ctypes.c_long * 24


def drop_file(display_name, target, path):
    xlib = ctypes.CDLL("libX11.so.6")

    def call(name, *arguments):
        function = getattr(xlib, name)
        function.restype = ctypes.c_long
        return function(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))

    display = call("XOpenDisplay", display_name.encode())
    source = call("XCreateSimpleWindow", display, call("XDefaultRootWindow", display),
                  0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return call("XInternAtom", display, name.encode(), 0)

    def send(kind, *fields):
        call("XSendEvent", display, target, 0, 0, Event(kind, 0, 0, 0, target, *fields))

    call("XSetSelectionOwner", display, atom("XdndSelection"), source, 0)
    send(CLIENT_MESSAGE, atom("XdndEnter"), 32, source, 5 << 24, atom("text/uri-list"))
    send(CLIENT_MESSAGE, atom("XdndDrop"), 32, source)

    request = Event()
    while request[0] & 0xFF != SELECTION_REQUEST:
        call("XNextEvent", display, request)
    selection, wanted_type, into = request[6:9]
    text = path.as_uri().encode() + b"\r\n"
    call("XChangeProperty", display, target, into, wanted_type, 8, 0, text, len(text))
    send(SELECTION_NOTIFY, selection, wanted_type, into)

    # The window answers when it has the file, and the source must still be there for that.
    answer = Event()
    while answer[5] != atom("XdndFinished"):
        call("XNextEvent", display, answer)
    call("XCloseDisplay", display)
