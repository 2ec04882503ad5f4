// What film.vert passes to film.frag. A CPU that draws pays for each uniform that a pixel reads,
// and far less for these copies.
struct Film {
    float bloom, blur, aberration, sepia, vignette, inverseGamma, brightness;
};
flat PASSED Film film;
flat PASSED vec2 stride; // from one pixel to the next
noperspective PASSED vec2 clip;
