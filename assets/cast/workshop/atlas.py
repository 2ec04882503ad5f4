"""A toy's texture: a square cell for each of its painting functions."""

import bpy

CELL, MARGIN, COLUMNS = 256, 8, 2  # the margin keeps neighbours out of the first mipmaps


class Atlas:
    def __init__(self, parts):
        self.cells = {}
        for part in parts:
            if part.material.textured:
                self.cells.setdefault(part.paint, (*divmod(len(self.cells), COLUMNS), part.shape.rings))
        self.width, self.height = CELL * COLUMNS, CELL * -(-len(self.cells) // COLUMNS)

    def uv(self, paint, around, along):
        row, column, _ = self.cells[paint]
        inner = CELL - 2 * MARGIN
        return (column * CELL + MARGIN + around * inner) / self.width, (row * CELL + MARGIN + along * inner) / self.height

    def image(self):
        """Each function paints the first shape that was given it, and later ones wear the same."""
        pixels = [(0, 0, 0, 1)] * (self.width * self.height)
        shares = [min(max((i + 0.5 - MARGIN) / (CELL - 2 * MARGIN), 0), 0.9999) for i in range(CELL)]
        for paint, (row, column, rings) in self.cells.items():
            for y, along in enumerate(shares):
                i, share = divmod(along * (len(rings) - 1), 1)
                ring = [a.lerp(b, share) for a, b in zip(rings[int(i)], rings[int(i) + 1])]
                for x, around in enumerate(shares):
                    k, share = divmod(around * len(ring), 1)
                    point = ring[int(k)].lerp(ring[(int(k) + 1) % len(ring)], share)
                    pixels[(row * CELL + y) * self.width + column * CELL + x] = (*paint(point, around, along), 1)
        image = bpy.data.images.new("coat", self.width, self.height)
        image.pixels = [channel for pixel in pixels for channel in pixel]
        return image
