"""Writes maps as Tiled does. A map is given as its tile numbers by cell."""

import base64
import gzip
import json
import struct
import zlib

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": lambda data: gzip.compress(data, mtime=0)}
CHUNK = 4


def packed(numbers, compression):
    return base64.b64encode(
        PACKERS[compression](struct.pack(f"<{len(numbers)}I", *numbers))
    ).decode()


def layer(cells, size=None, encoding="csv", compression="", **keys):
    """With no size, it is in chunks."""

    def block(x, y, width, height):
        numbers = [cells.get((x + i, y + j), 0) for j in range(height) for i in range(width)]
        data = packed(numbers, compression) if encoding == "base64" else numbers
        return {"x": x, "y": y, "width": width, "height": height, "data": data}

    corners = sorted({(x - x % CHUNK, y - y % CHUNK) for x, y in cells})
    body = block(0, 0, *size) if size else {"chunks": [block(*c, CHUNK, CHUNK) for c in corners]}
    formats = {"encoding": encoding, "compression": compression}
    return {"type": "tilelayer", "name": "Ground", **formats, **body, **keys}


def hex_map(*layers, size=None, **keys):
    width, height = size or (30, 20)
    return {
        "type": "map",
        "orientation": "hexagonal",
        "staggeraxis": "y",
        "staggerindex": "odd",
        "width": width,
        "height": height,
        "infinite": size is None,
        "tilesets": [],
        "layers": list(layers),
        **keys,
    }


def tmj(tree):
    return json.dumps(tree).encode()


def tmx(tree):
    tilesets = [
        _element("tileset", tileset, [_element("tile", t) for t in tileset.get("tiles", ())])
        for tileset in tree["tilesets"]
    ]
    body = _element("map", tree, [*tilesets, *map(_layer, tree["layers"])])
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'.encode()


def _layer(tree):
    if tree["type"] == "group":
        return _element("group", tree, map(_layer, tree["layers"]))

    def cells(data):
        if tree["encoding"] == "":
            return [f'<tile gid="{number}"/>' if number else "<tile/>" for number in data]
        return [data if isinstance(data, str) else ",".join(map(str, data))]

    chunks = [_element("chunk", chunk, cells(chunk["data"])) for chunk in tree.get("chunks", ())]
    formats = {key: tree[key] for key in ("encoding", "compression") if tree[key]}
    return _element("layer", tree, [_element("data", formats, chunks or cells(tree["data"]))])


def _element(tag, keys, children=()):
    attributes = "".join(
        f' {key}="{int(value) if isinstance(value, bool) else value}"'
        for key, value in keys.items()
        if not isinstance(value, list) and key != "data" and (key != "type" or tag == "tile")
    )
    return "\n".join([f"<{tag}{attributes}>", *children, f"</{tag}>"])
