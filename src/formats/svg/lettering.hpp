#pragma once

#include <string_view>

#include <serpentine/formats/svg/canvas.hpp>

namespace serpentine::svg {

// An estimate in ems that errs on the wide side, since the font is the viewer's.
double text_width(std::string_view text);

// Wraps and shrinks the text to fit a plate in the lower part of the cell whose top left is `corner`.
void draw_label(Canvas& canvas, Point corner, std::string_view text);

}  // namespace serpentine::svg
