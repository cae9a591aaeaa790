// The twin, drawn with three.js. Units are millimetres: x forward, y left, z up.
import * as THREE from "./three.module.js";
import { OrbitControls } from "./OrbitControls.js";

const SEE_THROUGH_OPACITY = 0.16;

function accelerated() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return !(info && /swiftshader|llvmpipe/i.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)));
}
// Without a graphics card, plain materials and no antialiasing keep the face moving.
const ACCELERATED = accelerated();

function bytes(base64) {
  const text = atob(base64);
  const values = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) values[i] = text.charCodeAt(i);
  return values;
}
const floats = (base64) => new Float32Array(bytes(base64).buffer);

function linear(srgb) {
  const colour = new THREE.Color();
  for (let i = 0; i < srgb.length; i += 3) colour.fromArray(srgb, i).convertSRGBToLinear().toArray(srgb, i);
  return srgb;
}

function textureOf({ rgba, width, height }) {
  const texture = new THREE.DataTexture(bytes(rgba), width, height);
  return Object.assign(texture, {
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: ACCELERATED ? 4 : 1,
    needsUpdate: true,
  });
}

function meshOf(part) {
  const geometry = new THREE.BufferGeometry();
  geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(bytes(part.faces).buffer), 1));
  geometry.setAttribute("position", new THREE.BufferAttribute(floats(part.vertices), 3));
  geometry.setAttribute("color", new THREE.BufferAttribute(linear(floats(part.colours)), 3));
  if (part.uv) geometry.setAttribute("uv", new THREE.BufferAttribute(floats(part.uv), 2));
  geometry.computeVertexNormals();
  const material = new (ACCELERATED ? THREE.MeshStandardMaterial : THREE.MeshLambertMaterial)({
    ...(ACCELERATED && { roughness: part.roughness }),
    vertexColors: true,
    map: part.texture ? textureOf(part.texture) : null,
    flatShading: part.layer === "mechanism",
    side: THREE.DoubleSide,
  });
  const mesh = new THREE.Mesh(geometry, material);
  mesh.matrixAutoUpdate = mesh.frustumCulled = false;
  mesh.userData = { layer: part.layer, body: part.body };
  if (part.morphs) Object.assign(mesh.userData, { rest: floats(part.vertices), morphs: floats(part.morphs) });
  return mesh;
}

// On the CPU, so that the normals are those of the deformed skin.
function morph({ geometry, userData: { rest, morphs } }, weights) {
  const position = geometry.attributes.position;
  const points = position.array;
  points.set(rest);
  weights.forEach((weight, k) => {
    if (Math.abs(weight) < 1e-5) return;
    for (let i = 0, j = k * points.length; i < points.length; i++, j++) points[i] += weight * morphs[j];
  });
  position.needsUpdate = true;
  geometry.computeVertexNormals();
}

function lights() {
  const sky = new THREE.HemisphereLight(0xffffff, 0x8a7468, 1.15);
  sky.position.set(0.4, 0, 1);
  const lamps = [
    [0xfff3e4, 1.9, [1, -0.55, 0.55]],
    [0xdde8ff, 0.55, [1, 0.9, 0]],
    [0xffffff, 0.35, [-1, 0.8, 0.6]],
  ].map(([colour, strength, from]) => {
    const lamp = new THREE.DirectionalLight(colour, strength);
    lamp.position.set(...from);
    return lamp;
  });
  return [sky, ...lamps];
}

export class Stage {
  constructor(canvas, parts) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: ACCELERATED, alpha: true });
    this.renderer.setPixelRatio(ACCELERATED ? Math.min(devicePixelRatio, 2) : 1);
    this.renderer.toneMapping = THREE.NeutralToneMapping;
    this.meshes = parts.map(meshOf);
    this.scene = new THREE.Scene().add(...lights(), ...this.meshes);
    const skin = this.meshes.find((mesh) => mesh.userData.layer === "skin");
    this.morphCount = skin.userData.morphs.length / skin.userData.rest.length;

    const size = new THREE.Box3().setFromObject(skin).max.z; // From the eyes to the crown
    this.camera = new THREE.PerspectiveCamera(22, 1, size, 60 * size);
    this.camera.up.set(0, 0, 1);
    this.camera.position.set(7 * size, -1.1 * size, 0);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.target.set(-0.4 * size, 0, -0.25 * size);
    Object.assign(this.controls, { minDistance: 3 * size, maxDistance: 20 * size });
    this.controls.update();
    new ResizeObserver(() => {
      this.renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
      this.camera.updateProjectionMatrix();
    }).observe(canvas);
    this.seeThrough(false);
  }

  seeThrough(on) {
    for (const { material, userData, layers } of this.meshes) {
      if (userData.layer === "mechanism") layers.set(on ? 0 : 1);
      if (userData.layer !== "skin") continue;
      const opacity = on ? SEE_THROUGH_OPACITY : 1;
      const side = on ? THREE.FrontSide : THREE.DoubleSide;
      Object.assign(material, { opacity, side, transparent: on, depthWrite: !on, needsUpdate: true });
    }
  }

  // `pose` holds the morph weights, then a row-major 4 x 4 matrix for each body.
  draw(pose) {
    const weights = pose.subarray(0, this.morphCount);
    for (const mesh of this.meshes) {
      mesh.matrix.fromArray(pose, this.morphCount + 16 * mesh.userData.body).transpose();
      mesh.matrixWorldNeedsUpdate = true;
      if (mesh.userData.morphs) morph(mesh, weights);
    }
    this.renderer.render(this.scene, this.camera);
  }
}
