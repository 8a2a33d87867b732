// Which shader program a batch needs. A pass's variant is what it asks of a lit shape's program.
#pragma once

#include "render/collect/batch.h"
#include "render/gl/programs.h"
#include "render/pass.h"

// Leaves out the features that would make no difference, so that fewer programs are compiled.
ShaderVariant variant_for(ShaderVariant pass_variant, const World *world, BatchKey key);

// Starts to compile every program that a GPU may need for the world's shapes, from any distance, so
// that none stalls a later frame.
void variants_prepare(ShaderPrograms *programs, ShaderVariant pass_variant, const RenderPass *pass,
                      bool has_sprites);
