// Textures that are painted when the page loads, so that it needs no image files.

import * as THREE from 'three';
import { seededRandom, swell } from '../play/math.js';
import { context2d, element } from '../ui/dom.js';

type Painter = (context: CanvasRenderingContext2D, random: () => number) => void;

export function paintTexture(size: number, painter: Painter): THREE.CanvasTexture {
    const canvas = element('canvas', { width: size, height: size });
    painter(context2d(canvas), seededRandom(size));
    const texture = new THREE.CanvasTexture(canvas);
    return Object.assign(texture, { colorSpace: THREE.SRGBColorSpace, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 8 });
}

function speckle(context: CanvasRenderingContext2D, random: () => number, count: number): void {
    const size = context.canvas.width;
    for (let speck = 0; speck < count; speck++) {
        context.fillStyle = speck % 2 ? '#ffffff10' : '#0000000d';
        context.fillRect(random() * size, random() * size, 1 + random() * 7, 1 + random() * 4);
    }
}

/** Courses of pale blocks, for a material to tint. It repeats every 3 m. */
export function masonry(): THREE.Texture {
    const texture = paintTexture(512, (context, random) => {
        context.fillStyle = '#8d8880';
        context.fillRect(0, 0, 512, 512);
        for (let row = 0; row < 6; row++) {
            for (let column = 0; column < 3; column++) {
                context.fillStyle = `hsl(40 ${4 + random() * 10}% ${78 + random() * 16}%)`;
                context.beginPath();
                for (const wrap of [0, -512]) context.roundRect((column + row % 2 / 2) * 512 / 3 + wrap + 2, row * 512 / 6 + 2, 512 / 3 - 4, 512 / 6 - 4, 6);
                context.fill();
            }
        }
        speckle(context, random, 2500);
    });
    texture.repeat.setScalar(1 / 3);
    return texture;
}

/** Rings of flagstones that fill a disc, with moss creeping in from its rim. */
export function flagstones(): THREE.Texture {
    const size = 2048, rings = 22, width = size / 2 / rings;
    return paintTexture(size, (context, random) => {
        context.fillStyle = '#69694c';
        context.fillRect(0, 0, size, size);
        for (let ring = 0; ring < rings; ring++) {
            const count = Math.max(1, Math.round(ring * 4.6)), radius = (ring + 0.5) * width, phase = random() * 6, joint = 1.1 / radius;
            for (let stone = 0; stone < count; stone++) {
                const from = phase + stone / count * Math.PI * 2, to = from + Math.PI * 2 / count;
                const moss = swell(Math.cos(from) * ring * 0.35, Math.sin(from) * ring * 0.35) * 0.5 + ring / rings + random() * 0.3;
                const isInlay = ring === 1 || ring === 5 || ring === 14;
                context.strokeStyle = moss > 1.15 ? `hsl(${68 + random() * 20} 27% ${45 + random() * 8}%)`
                    : isInlay ? `hsl(16 30% ${48 + random() * 7}%)` : `hsl(${34 + random() * 10} ${14 + random() * 8}% ${60 + random() * 10}%)`;
                context.lineWidth = width - 2.2;
                context.beginPath();
                context.arc(size / 2, size / 2, radius, from + joint, to - joint);
                context.stroke();
            }
        }
        speckle(context, random, 30000);
    });
}

/** Square slabs of 2 m. */
export function paving(): THREE.Texture {
    const texture = paintTexture(512, (context, random) => {
        context.fillStyle = '#a39d92';
        context.fillRect(0, 0, 512, 512);
        for (let slab = 0; slab < 16; slab++) {
            context.fillStyle = `hsl(40 8% ${84 + random() * 9}%)`;
            context.fillRect(slab % 4 * 128 + 1, Math.floor(slab / 4) * 128 + 1, 126, 126);
        }
        speckle(context, random, 2000);
    });
    texture.repeat.setScalar(1 / 8);
    return texture;
}
