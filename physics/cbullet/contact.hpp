// Corrections to the contacts that Bullet finds, made before it solves them.
#pragma once

#include "pair.hpp"

namespace tb {

// Drops contacts with the buried edges of scenery laid side by side.
void dropSeams(Body& body);

// Sets the pair's bounce, and notes how fast its bodies are closing.
void prepareBounce(Pair& pair, const btContactSolverInfo& info);

// Returns the rows that resist the pair's rolling, or null if nothing does.
Rows* rollingResistance(Pair& pair);

} // namespace tb
