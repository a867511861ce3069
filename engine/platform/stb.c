// Compiles the stb libraries, which are headers that the system provides. With their own allocators
// they would take a lack of memory for a damaged file, draw nothing, or crash.
#include "engine/base/out_of_memory.h"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

// Its asserts include one for each kind of table that it does not know, and any installed font may
// be tried. Without them it answers that the font lacks the character.
#define STBTT_assert(condition) ((void)sizeof(condition))
#define STBTT_malloc(size, context) ((void)(context), memory_malloc(size))
#define STBTT_free(block, context) ((void)(context), free(block))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

// A file may unpack to far more than its size says. No picture within the limit needs a larger
// block.
#define LARGEST_BLOCK (288U << 20)
#define STBI_MALLOC(size) ((size_t)(size) > LARGEST_BLOCK ? NULL : memory_malloc(size))
#define STBI_REALLOC(block, size)                                                                  \
    ((size_t)(size) > LARGEST_BLOCK ? NULL : memory_realloc(block, size))
#define STBI_FREE(block) free(block)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#define STBIR_MALLOC(size, context) ((void)(context), memory_malloc(size))
#define STBIR_FREE(block, context) ((void)(context), free(block))
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

#define STBIW_MALLOC(size) memory_malloc(size)
#define STBIW_REALLOC(block, size) memory_realloc(block, size)
#define STBIW_FREE(block) free(block)
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
