// The sky, the sun and the country that surround each level.

import * as THREE from 'three';
import { seededRandom, swell } from '../play/math.js';
import { addCopies } from './shapes.js';

const HORIZON = new THREE.Color('#dfe6ea'), ZENITH = new THREE.Color('#3f83d6');
const TO_SUN = new THREE.Vector3(-0.62, 0.62, 0.48).normalize();

const SKY_VERTEX = `
    varying vec3 direction;
    void main() {
        direction = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    }`;

const SKY_FRAGMENT = `
    uniform vec3 horizon, zenith, toSun;
    varying vec3 direction;
    float hash(vec2 p) { return fract(sin(dot(p, vec2(41.3, 289.1))) * 4375.85); }
    float noise(vec2 p) {
        vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
        return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x), f.y);
    }
    void main() {
        vec3 ray = normalize(direction);
        float height = max(ray.y, 0.0), sun = max(dot(ray, toSun), 0.0);
        vec3 color = mix(zenith, horizon, pow(1.0 - height, 6.0));
        vec2 p = ray.xz / (height + 0.22) * 1.9;
        float cloud = 0.55 * noise(p) + 0.3 * noise(p * 2.3) + 0.15 * noise(p * 5.1);
        color = mix(color, vec3(1.0, 0.97, 0.93), smoothstep(0.52, 0.78, cloud) * smoothstep(0.0, 0.15, height) * 0.9);
        gl_FragColor = vec4(color + vec3(1.0, 0.8, 0.5) * (0.25 * pow(sun, 24.0) + pow(sun, 900.0)), 1.0);
        #include <colorspace_fragment>
    }`;

/** A scene with a sky, haze, and a sun whose shadows cover `reach` metres about `centre`. */
export function daylight(reach: number, centre = new THREE.Vector3()): THREE.Scene {
    const scene = new THREE.Scene();
    scene.fog = new THREE.Fog('#c3d5e6', 40, 520);

    const uniforms = { horizon: { value: HORIZON }, zenith: { value: ZENITH }, toSun: { value: TO_SUN } };
    const material = new THREE.ShaderMaterial({ uniforms, vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT, side: THREE.BackSide, depthWrite: false });
    // Drawn after the solids, so that only the pixels that show it pay for its clouds.
    const sky = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), material), { frustumCulled: false, renderOrder: 1 });

    const sun = new THREE.DirectionalLight('#ffe9c7', 2.55);
    sun.target.position.copy(centre);
    sun.position.copy(centre).addScaledVector(TO_SUN, reach * 2);
    sun.castShadow = true;
    Object.assign(sun.shadow, { bias: -0.0004, normalBias: 0.04, radius: 2 }).mapSize.setScalar(2048);
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: reach * 0.5, far: reach * 3.5 });
    return scene.add(sky, sun, sun.target, new THREE.HemisphereLight('#cfe1ff', '#b8a98c', 1.85));
}

/** Adds meadows, woods and mountains, which leave a flat clearing of `clearing` metres about the origin. */
export function addCountry(scene: THREE.Scene, clearing: number): void {
    const { smoothstep } = THREE.MathUtils, random = seededRandom(7);
    const heightAt = (x: number, z: number) => {
        const out = Math.hypot(x, z) - clearing;
        const hills = smoothstep(out, 2, 60) * (3.5 + 4 * swell(x / 22, z / 22));
        return hills + smoothstep(out, 90, 230) * (20 + 22 * swell(x / 37, z / 37) + 7 * swell(z / 11, x / 11)) - 0.06;
    };

    const land = new THREE.RingGeometry(0, 1, 96, 36).rotateX(-Math.PI / 2), positions = land.getAttribute('position');
    const colors = new THREE.BufferAttribute(new Float32Array(positions.count * 3), 3), color = new THREE.Color();
    const rock = new THREE.Color('#66728c'), snow = new THREE.Color('#ffffff');
    for (let index = 0; index < positions.count; index++) {
        // The rings crowd toward the middle, where the eye is.
        const stretch = Math.hypot(positions.getX(index), positions.getZ(index)) * 330;
        const x = positions.getX(index) * stretch, z = positions.getZ(index) * stretch, y = heightAt(x, z);
        positions.setXYZ(index, x, y, z);
        color.setHSL(0.24 + 0.025 * swell(x / 9, z / 9), 0.45, 0.4, THREE.SRGBColorSpace);
        color.lerp(rock, smoothstep(y, 11, 22)).lerp(snow, smoothstep(y, 36, 43));
        colors.setXYZ(index, color.r, color.g, color.b);
    }
    land.setAttribute('color', colors).computeVertexNormals();
    scene.add(Object.assign(new THREE.Mesh(land, new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true })), { receiveShadow: true }));

    const trees = Array.from({ length: 240 }, () => {
        const angle = random() * Math.PI * 2, distance = clearing + 7 + random() ** 1.6 * 85;
        const x = Math.cos(angle) * distance, z = Math.sin(angle) * distance;
        return { foot: new THREE.Vector3(x, heightAt(x, z) - 0.5, z), size: 0.8 + random() * 0.8, hue: random() };
    });
    const plant = (some: typeof trees, geometry: THREE.BufferGeometry, colorOf: (hue: number) => THREE.Color) => {
        addCopies(scene, geometry, some.length, (copy, index) => {
            const { foot, size, hue } = some[index] as (typeof trees)[number];
            copy.position.copy(foot);
            copy.scale.setScalar(size);
            copy.rotation.y = hue * 40;
            return colorOf(hue);
        });
    };
    const hsl = (hue: number, saturation: number, lightness: number) => new THREE.Color().setHSL(hue, saturation, lightness, THREE.SRGBColorSpace);
    const pines = trees.slice(0, 150), oaks = trees.slice(150);
    plant(trees, new THREE.CylinderGeometry(0.22, 0.34, 3.4, 5).translate(0, 1.7, 0), () => new THREE.Color('#6b4d36'));
    for (const [radius, y] of [[2.1, 3.6], [1.6, 5.2], [1.05, 6.7]] as const) {
        plant(pines, new THREE.ConeGeometry(radius, 3, 7).translate(0, y, 0), (hue) => hsl(0.36 + hue * 0.07, 0.36, 0.27 + y * 0.008));
    }
    for (const [radius, x, y] of [[2.1, 0, 4.7], [1.4, 1.5, 3.8], [1.3, -1.4, 4]] as const) {
        plant(oaks, new THREE.IcosahedronGeometry(radius, 0).translate(x, y, 0), (hue) => hue < 0.3 ? hsl(0.06 + hue * 0.2, 0.72, 0.52) : hsl(0.19 + hue * 0.09, 0.5, 0.4));
    }
}
