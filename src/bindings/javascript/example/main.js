// Flies over an endless world. The address may choose it, and where to start:
//   ?recipe=coastlands&seed=7&x=0&y=0&heading=90&speed=0

import * as THREE from "three";
import { makeSky } from "./shading.js";
import { Terrain } from "./terrain.js";

const query = new URLSearchParams(location.search);
const number = (name, usual) => (query.has(name) ? Number(query.get(name)) : usual);
const status = document.querySelector("#status");
const canvas = document.querySelector("canvas");

const flight = {
  x: number("x", 2000),
  y: number("y", -2700),
  heading: THREE.MathUtils.degToRad(number("heading", 40)),
  speed: number("speed", 90),
  clearance: number("clearance", 750),
  altitude: undefined,
};

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
const camera = new THREE.PerspectiveCamera(52, 1, 8, 40000);
const terrain = new Terrain(query.get("recipe") ?? "alps", number("seed", undefined));
const sky = makeSky();
const scene = new THREE.Scene().add(terrain.group, sky);

const held = new Set();
addEventListener("keydown", (event) => held.add(event.key));
addEventListener("keyup", (event) => held.delete(event.key));
addEventListener("blur", () => held.clear());
const axis = (plus, minus) => held.has(plus) - held.has(minus);

function fly(seconds) {
  flight.heading += 0.7 * seconds * axis("ArrowRight", "ArrowLeft");
  flight.clearance *= Math.exp(seconds * axis("ArrowUp", "ArrowDown"));
  flight.clearance = THREE.MathUtils.clamp(flight.clearance, 40, 3000);
  const [east, north] = [Math.sin(flight.heading), Math.cos(flight.heading)];
  const groundAhead = (metres) =>
    terrain.heightAt(flight.x + east * metres, flight.y + north * metres);
  const ground = [0, 250, 500, 750].map(groundAhead);
  // It hovers where the land is not ready.
  if (ground.includes(undefined)) return;

  flight.x += east * flight.speed * seconds;
  flight.y += north * flight.speed * seconds;
  const wanted = Math.max(...ground) + flight.clearance;
  const eased = THREE.MathUtils.damp(flight.altitude ?? wanted, wanted, 0.6, seconds);
  flight.altitude = Math.max(eased, ground[0] + 25);
}

function draw() {
  if (canvas.width !== innerWidth || canvas.height !== innerHeight) {
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  // The camera stays over the origin and the land moves, so floats stay precise at any distance.
  camera.position.set(0, flight.altitude, 0);
  camera.rotation.set(-0.16, -flight.heading, 0, "YXZ");
  sky.position.copy(camera.position);
  renderer.render(scene, camera);
}

let lastMilliseconds = 0;
let drawnView;
renderer.setAnimationLoop((milliseconds) => {
  fly(Math.min((milliseconds - lastMilliseconds) / 1000, 0.1));
  lastMilliseconds = milliseconds;
  terrain.update(flight.x, flight.y, flight.altitude);

  if (terrain.error) {
    status.textContent = terrain.error;
    document.body.dataset.state = "failed";
    renderer.setAnimationLoop(null);
    return;
  }
  if (flight.altitude === undefined) return;

  // Standing still, it draws only when the land has finished, which leaves the cores to the workers.
  const view = [
    flight.x,
    flight.y,
    flight.heading,
    flight.clearance,
    innerWidth,
    innerHeight,
    terrain.waiting === 0,
  ].join();
  if (view !== drawnView) draw();
  drawnView = view;

  const place = [flight.x, flight.y].map((metres) => (metres / 1000).toFixed(1));
  const text = `${place[0]} km east, ${place[1]} km north. Steer with the arrow keys.`;
  if (status.textContent !== text) status.textContent = text;
  document.body.dataset.state = terrain.waiting === 0 ? "ready" : "loading";
});
