// What is drawn over the view: reticles, labels and bars, in CSS pixels.

import { PROJECTION_ON_SCREEN, type Marker, type SelectionRect, type Vec2 } from 'aimcast';
import { context2d } from './dom.js';

export const INK = '#f1ede4', DIM = '#b9c0cc', GOLD = '#ffc94d', RED = '#ff6b57', CYAN = '#6fe3ff', GREEN = '#8be07a';
const GLASS = '#141821c4', SHADE = '#00000080';

export class Hud {
    width = 0;
    height = 0;
    readonly #context: CanvasRenderingContext2D;

    constructor(private readonly canvas: HTMLCanvasElement) {
        this.#context = context2d(canvas);
    }

    get centre(): Vec2 {
        return { x: this.width / 2, y: this.height / 2 };
    }

    /** Where a scene's captions start: under the tabs, and on a narrow touch screen under the help too. */
    get top(): number {
        return this.width < 700 && document.body.classList.contains('touch') ? 136 : 72;
    }

    get isBottomFree(): boolean {
        return this.width > (document.body.classList.contains('touch') ? 520 : 800);
    }

    resize(width: number, height: number, ratio: number): void {
        Object.assign(this, { width, height });
        Object.assign(this.canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
        this.#context.scale(ratio, ratio);
    }

    clear(): void {
        this.#context.clearRect(0, 0, this.width, this.height);
    }

    /** Tints the edges of the view, as when the player is hurt. */
    vignette(color: string, opacity: number): void {
        if (opacity <= 0) return;
        const context = this.#context, { x, y } = this.centre, reach = Math.hypot(x, y);
        const gradient = context.createRadialGradient(x, y, reach * 0.5, x, y, reach);
        gradient.addColorStop(0, `${color}00`);
        gradient.addColorStop(1, color);
        Object.assign(context, { fillStyle: gradient, globalAlpha: Math.min(opacity, 1) });
        context.fillRect(0, 0, this.width, this.height);
        context.globalAlpha = 1;
    }

    label(text: string, { x, y }: Vec2, color = INK, size = 12): void {
        const context = this.#context;
        Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: 'center', textBaseline: 'middle' });
        const width = Math.min(context.measureText(text).width + size * 1.2, this.width - 8);
        const left = Math.max(4, Math.min(x - width / 2, this.width - width - 4));
        this.#pill(left, y - size * 0.85, width, size * 1.7, GLASS);
        context.fillStyle = color;
        context.fillText(text, left + width / 2, y + 1, width - size * 0.6);
    }

    bar({ x, y }: Vec2, width: number, share: number, color: string): void {
        this.#pill(x - width / 2 - 2, y - 4, width + 4, 8, GLASS);
        if (share > 0) this.#pill(x - width / 2, y - 2, width * Math.min(share, 1), 4, color);
    }

    ring({ x, y }: Vec2, radius: number, color: string, width = 2): void {
        this.#stroke(color, width, (context) => { context.arc(x, y, radius, 0, Math.PI * 2); });
    }

    /** Four ticks about a point, from `inner` to `outer` pixels away. */
    ticks({ x, y }: Vec2, inner: number, outer: number, color: string, turn = 0): void {
        this.#stroke(color, 2, (context) => {
            for (let quarter = 0; quarter < 4; quarter++) {
                const cos = Math.cos(turn + quarter * Math.PI / 2), sin = Math.sin(turn + quarter * Math.PI / 2);
                context.moveTo(x + cos * inner, y + sin * inner);
                context.lineTo(x + cos * outer, y + sin * outer);
            }
        });
    }

    /** A lock's reticle, which closes in over the first moments of its `age`; off screen, an arrow. */
    marker({ flags, pixel, direction }: Marker, color: string, age: number): void {
        if (flags & PROJECTION_ON_SCREEN) {
            const opening = Math.exp(-age * 16), radius = 14 + 26 * opening;
            this.ring(pixel, radius, color, 2.5);
            this.ring(pixel, 1.5, color, 3);
            this.ticks(pixel, radius - 4, radius + 7, color, opening * 1.2);
            return;
        }
        const { x, y } = pixel, { x: dx, y: dy } = direction;
        this.#stroke(color, 4, (context) => {
            context.moveTo(x - dy * 11, y + dx * 11);
            context.lineTo(x + dx * 14, y + dy * 14);
            context.lineTo(x + dy * 11, y - dx * 11);
        });
    }

    box({ start, end }: SelectionRect, color: string): void {
        const rect = [start.x, start.y, end.x - start.x, end.y - start.y] as const;
        this.#context.fillStyle = `${color}28`;
        this.#context.fillRect(...rect);
        this.#stroke(color, 1.5, (context) => { context.rect(...rect); });
    }

    #pill(x: number, y: number, width: number, height: number, color: string): void {
        const context = this.#context;
        context.beginPath();
        context.roundRect(x, y, width, height, Math.min(height / 2, 7));
        context.fillStyle = color;
        context.fill();
    }

    /** Strokes a path over a dark outline, which keeps it readable against the sky. */
    #stroke(color: string, width: number, trace: (context: CanvasRenderingContext2D) => void): void {
        const context = this.#context;
        context.beginPath();
        trace(context);
        for (const [strokeStyle, lineWidth] of [[SHADE, width + 2.5], [color, width]] as const) {
            Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
            context.stroke();
        }
    }
}
