// The three workloads on three.js, written the fastest ordinary way: one InstancedMesh.
import * as THREE from "three";

function checker() {
  const shades = Array.from({ length: 64 }, (_, i) => ((i + (i >> 3)) % 2 ? 143 : 184));
  const pixels = Uint8Array.from(shades.flatMap((shade) => [shade, shade, shade, 255]));
  return Object.assign(new THREE.DataTexture(pixels, 8, 8), {
    colorSpace: THREE.SRGBColorSpace,
    flipY: true,
    needsUpdate: true,
  });
}

/** Puts an instance at each point of a square grid that `height` gives a number for. */
function place(mesh, from, to, step, height) {
  const matrix = new THREE.Matrix4();
  let index = 0;
  for (let x = from; x <= to; x += step)
    for (let z = from; z <= to; z += step) {
      const y = height(x, z);
      if (y !== undefined) mesh.setMatrixAt(index++, matrix.makeTranslation(x, y, z));
    }
  mesh.instanceMatrix.needsUpdate = true;
}

/** Draws the first frame, and asks for the rest. */
window.start = ({ name, samples }) => {
  const isSwarm = name === "swarm";
  const reach = name === "field" ? 316 : 20;
  const color = (...rgb) => new THREE.Color().setRGB(...rgb, THREE.SRGBColorSpace);

  const side = name === "field" ? 700 : 100;
  const ground = new THREE.Mesh(
    new THREE.PlaneGeometry(side, side).rotateX(-Math.PI / 2).translate(0, isSwarm ? -0.5 : 0, 0),
    new THREE.MeshLambertMaterial({ map: checker() }),
  );
  const shapes = new THREE.InstancedMesh(
    isSwarm ? new THREE.BoxGeometry(0.5, 0.5, 0.5) : new THREE.CylinderGeometry(0.05, 0.05, 1, 16),
    new THREE.MeshLambertMaterial({ color: color(0.86, 0.47, 0.24) }),
    isSwarm ? 10000 : reach * reach - 1,
  );
  shapes.frustumCulled = false;
  if (!isSwarm) place(shapes, -reach, reach - 2, 2, (x, z) => (x || z ? 0.5 : undefined));

  const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.05, 1000);
  camera.position.set(0, isSwarm ? 60 : 0.5, isSwarm ? 110 : 0);
  if (isSwarm) camera.lookAt(0, 0, 0);
  camera.add(new THREE.PointLight("white", 0.7 * Math.PI, 0, 0));
  const scene = new THREE.Scene();
  scene.add(ground, shapes, camera, new THREE.AmbientLight("white", 0.3 * Math.PI));
  scene.background = color(0.4, 0.75, 1);

  const renderer = new THREE.WebGLRenderer({ antialias: samples > 0 });
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  let frame = 0;
  (function draw() {
    const time = frame++ / 60;
    if (isSwarm)
      place(shapes, -50, 49, 1, (x, z) => 1 + Math.sin(time + 0.2 * x) * Math.cos(0.2 * z));
    else camera.rotation.y = Math.PI * time;
    renderer.render(scene, camera);
    requestAnimationFrame(draw);
  })();
};
