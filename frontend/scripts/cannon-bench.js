// The yardstick for tests/benchmarks/throws.py: the same throws in cannon-es at 120 Hz.
// Reads JSON lines: the tray, then batches of throws. Answers each batch with its CPU time.
import { createInterface } from 'node:readline';
import { Body, Box, ContactMaterial, Material, Plane, Vec3, World } from 'cannon-es';

const HZ = 120;
// Poses are read 40 times a second: fewer than the product records.
const STEPS_A_FRAME = 3;
const FRAME = STEPS_A_FRAME / HZ;

function build(tray) {
  const world = new World({ gravity: new Vec3(0, 0, -tray.gravity), allowSleep: true });
  world.solver.iterations = tray.iterations;
  const materials = { die: new Material(), floor: new Material(), wall: new Material() };
  for (const [name, material] of Object.entries(materials)) {
    const [friction, restitution] = tray.contacts[name];
    // cannon-es bounds a step's friction impulse by μ·m·g, a force, which is a force.
    // Unscaled, dice stick to the walls and to each other, and a throw takes more CPU.
    const options = { friction: friction / HZ, restitution };
    world.addContactMaterial(new ContactMaterial(materials.die, material, options));
  }
  // Planes, because cannon-es collides a box with them much faster than with another box.
  const plane = (material, normal, distance) => {
    const body = new Body({ type: Body.STATIC, shape: new Plane(), material });
    body.quaternion.setFromVectors(Vec3.UNIT_Z, normal);
    normal.scale(-distance, body.position);
    world.addBody(body);
  };
  plane(materials.floor, Vec3.UNIT_Z, 0);
  for (const side of [-1, 1]) {
    plane(materials.wall, new Vec3(side, 0, 0), tray.width / 2);
    plane(materials.wall, new Vec3(0, side, 0), tray.depth / 2);
  }
  const dice = Array.from({ length: 5 }, () => {
    const die = new Body({
      mass: 1,
      shape: new Box(new Vec3(0.5, 0.5, 0.5)),
      material: materials.die,
      linearDamping: tray.damping,
      angularDamping: tray.angular_damping,
      sleepSpeedLimit: tray.still,
      sleepTimeLimit: 0.1,
    });
    world.addBody(die);
    return die;
  });
  return { world, dice, tray };
}

const pose = ({ position: p, quaternion: q }) => [p.x, p.y, p.z, q.x, q.y, q.z, q.w];
const distance = (a, b) => Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0));

/** Seconds until the dice have been still for 0.1 s. Leaning dice cost no second try. */
function play({ world, dice, tray }, launches) {
  launches.forEach(({ position, rotation, velocity, spin }, index) => {
    const die = dice[index];
    die.position.set(...position);
    die.quaternion.set(...rotation);
    die.velocity.set(...velocity);
    die.angularVelocity.set(...spin);
    die.aabbNeedsUpdate = true;
    die.wakeUp();
  });
  let last = [].concat(...dice.map(pose));
  let frames = 0;
  for (let still = 0; still < Math.round(0.1 / FRAME) && frames * FRAME < tray.longest; frames++) {
    for (let step = 0; step < STEPS_A_FRAME; step++) world.step(1 / HZ);
    const now = [].concat(...dice.map(pose));
    still = distance(now, last) / FRAME < tray.still ? still + 1 : 0;
    last = now;
  }
  return frames * FRAME;
}

let scene;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (!scene) {
    scene = build(message);
    continue;
  }
  const before = process.cpuUsage();
  const seconds = message.map((launches) => play(scene, launches));
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ cpu: (user + system) / 1e6, seconds }));
}
