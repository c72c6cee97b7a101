// `window.tischleDice`: a read-only look at the dice, for browser tests and debugging.
import { project } from './camera';
import { ROUNDING, topFace } from './pose';
import { add, rotate, scale, type Quat, type Vec } from './space';
import type { Picture, Stage } from './stage.svelte';

export interface Placed {
  position: Vec;
  rotation: Quat;
  size: number;
}

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vec => [x, y, z])));

/** The rectangle that a die covers, in px from the area's corner. */
export function outline({ camera }: Pick<Picture, 'camera'>, { position, rotation, size }: Placed) {
  const spots = CORNERS.map((corner) =>
    project(camera, add(position, rotate(rotation, scale(corner, size * (0.5 - ROUNDING))))),
  );
  const edge = (axis: 'x' | 'y', side: number): number =>
    side * Math.max(...spots.map((spot) => side * spot[axis] + spot.unit * size * ROUNDING));
  const [x, y] = [edge('x', -1), edge('y', -1)];
  return { x, y, width: edge('x', 1) - x, height: edge('y', 1) - y };
}

/** Returns the function that takes the probe away again. */
export function installProbe(stage: Stage, area: HTMLElement): () => void {
  const probe = Object.freeze({
    get mode() {
      return stage.scene ? '3d' : 'flat';
    },
    get moving() {
      return stage.moving;
    },
    get throwing() {
      return stage.throwing;
    },
    /** The moment that `dice` shows, in seconds of `performance.now()`. */
    get time() {
      return stage.picture?.time;
    },
    get framesDrawn() {
      return stage.framesDrawn;
    },
    /** In 3D this is read back from the meshes. `rect` is in px of the viewport. */
    dice() {
      const { picture, scene } = stage;
      if (!picture) return [];
      const { left, top } = area.getBoundingClientRect();
      return (scene?.placed() ?? picture.dice).map((die) => {
        const rect = outline(picture, die);
        return {
          face: topFace(die.rotation),
          position: [...die.position],
          quaternion: [...die.rotation],
          rect: { ...rect, x: rect.x + left, y: rect.y + top },
        };
      });
    },
  });
  Object.defineProperty(window, 'tischleDice', { value: probe, configurable: true });
  return () => {
    if (Reflect.get(window, 'tischleDice') === probe) Reflect.deleteProperty(window, 'tischleDice');
  };
}
