#pragma once

#include <string_view>

#include <serpentine/formats/svg/canvas.hpp>

// The things that stand on a board. `variant` picks the colours.
namespace serpentine::svg {

void draw_ladder(Canvas& canvas, Point foot, Point top);
void draw_snake(Canvas& canvas, Point head, Point tail, int variant);

// A jump of a library user's own kind.
void draw_arrow(Canvas& canvas, Point from, Point to);

// These are drawn around the origin, about 60 units across.
void draw_portal(Canvas& canvas, int other_end, int variant);
void draw_effect(Canvas& canvas, std::string_view name);
void draw_trophy(Canvas& canvas);

}  // namespace serpentine::svg
