"""Rasterises boxes, ovals, lines and areas."""

from typing import Any

import skia

from game.art.canvas import Shape, Style
from game.art.palette import SHADOW, channels
from game.engine.geometry import Rect


def skia_colour(colour: str) -> int:
    red, green, blue, alpha = channels(colour)
    return alpha << 24 | red << 16 | green << 8 | blue


def skia_rect(box: Rect) -> Any:
    return skia.Rect.MakeXYWH(*box)


def paint_of(colour: str, stroke_width: float | None = None, blur: float = 0) -> Any:
    paint = skia.Paint(Color=skia_colour(colour), AntiAlias=True)
    if stroke_width is not None:
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(stroke_width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
    if blur > 0:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


def draw_shape(target: Any, shape: Shape, y_up: bool) -> None:
    style, path = shape.style, path_of(shape)
    if style.shadow:
        target.save()
        target.translate(0, -style.shadow if y_up else style.shadow)
        _draw(target, path, paint_of(SHADOW, None if style.fill else style.width, style.shadow))
        target.restore()
    if style.fill:
        paint = paint_of("#000000" if style.fade_to else style.fill, blur=style.blur)
        if style.fade_to:
            paint.setShader(_gradient(shape, [style.fill, style.fade_to], y_up))
        _draw(target, path, paint)
    if style.stroke:
        paint = paint_of(style.stroke, style.width, style.blur)
        if style.dash:
            paint.setPathEffect(skia.DashPathEffect.Make(list(style.dash), 0))
        _draw(target, path, paint)


def _draw(target: Any, path: Any, paint: Any) -> None:
    # Skia blurs a rounded box far faster when it is told that it is one.
    if isinstance(path, skia.RRect):
        target.drawRRect(path, paint)
    else:
        target.drawPath(path, paint)


def path_of(shape: Shape) -> Any:
    style, path = shape.style, skia.Path()
    if shape.kind in ("box", "oval"):
        box = skia_rect(shape.box)
        if shape.kind == "oval":
            rounded = skia.RRect.MakeOval(box)
        else:
            rounded = skia.RRect.MakeRectXY(box, style.rounding, style.rounding)
        if not style.roughness:
            return rounded
        path.addRRect(rounded)
    for points in shape.contours:
        path.addPoly([skia.Point(x, y) for x, y in points], shape.kind == "area")
    path = _shaped(path, style)
    path.setFillType(skia.PathFillType.kEvenOdd)
    return path


def _shaped(path: Any, style: Style) -> Any:
    effects = [skia.CornerPathEffect.Make(style.rounding)] if style.rounding else []
    if style.roughness:
        effects.append(skia.DiscretePathEffect.Make(style.roughness * 5, style.roughness))
        effects.append(skia.CornerPathEffect.Make(style.roughness * 5))
    for effect in effects:
        changed = skia.Path()
        hairline = skia.StrokeRec(skia.StrokeRec.kHairline_InitStyle)
        if effect.filterPath(changed, path, hairline, path.getBounds()):
            path = changed
    return path


def _gradient(shape: Shape, colours: list[str], y_up: bool) -> Any:
    box, stops = shape.box, [skia_colour(colour) for colour in colours]
    if shape.kind == "oval":
        radius = max(box.width, box.height, 0.01) / 2
        return skia.GradientShader.MakeRadial(skia.Point(*box.centre), radius, stops)
    ends = [skia.Point(box.x, box.y), skia.Point(box.x, box.bottom)]
    return skia.GradientShader.MakeLinear(ends[::-1] if y_up else ends, stops)
