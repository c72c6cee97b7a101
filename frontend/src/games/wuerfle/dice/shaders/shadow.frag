// A die's soft shadow, with the blue light that passes through the glass. No shadow map is needed:
// seen from the lamp a cube is a hexagon, and the distance to that is short to work out.
uniform mat3 turn;
uniform vec3 lamp;
uniform float dim;
varying vec3 point;
varying vec2 square;

void main() {
  vec3 light = lamp * turn;
  vec3 slant = abs(light);
  vec3 edges = (abs(cross(point, light)) - 0.35 * (slant.yzx + slant.zxy))
    / sqrt(max(1.0 - light * light, 1e-3));
  float outside = 0.86 * length(max(edges, 0.0)) - 0.16;
  float below = max(-dot(point, light), 0.0);
  float blur = 0.08 + 0.17 * below;
  float shade = smoothstep(blur, -blur, outside) * 0.8 / (1.0 + 0.2 * below * below);

  float gap = length(max(abs(point) - (0.5 - ROUNDING), 0.0)) - ROUNDING;
  float contact = 0.8 * exp(-6.0 * max(gap, 0.0));

  vec3 aside = point + below * light;
  float blue = exp(-7.5 * dot(aside, aside)) * smoothstep(0.3, 0.9, below) / (1.0 + 0.25 * below * below);
  blue = min(0.8, 1.15 * blue) * (1.0 - 0.7 * dim);

  float alpha = max(1.0 - (1.0 - shade) * (1.0 - contact), blue);
  vec3 colour = mix(vec3(0.005, 0.01, 0.04), vec3(0.08, 0.26, 0.95), blue);
  gl_FragColor = vec4(colour, alpha * smoothstep(1.0, 0.8, length(square)));
}
