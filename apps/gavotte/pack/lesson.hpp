#pragma once

#include <packing/write.hpp>
#include <teach/page.hpp>

namespace gavotte::cli {

/// The words and the picture for a packing, which must outlive them.
teach::Lesson packing_lesson(const packing::Letters& letters);

}  // namespace gavotte::cli
