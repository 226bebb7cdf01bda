// Fitting text into a room. The page measures its fonts; elsewhere a rough ruler tells how large a figure should be.

export const PIXELS_PER_POINT = 96 / 72;
/** From one line to the next, in ems, as plotly.js sets them. */
export const LEADING = 1.3;
/** The least that journals accept, in points. */
const SMALLEST_POINTS = 6;
const SIZE_STEP = 0.5;

/** After a space or hyphen, or between Chinese characters outside a bracketed unit. */
const PIECES = /(?:[(（]\p{sc=Han}{1,5}[)）]|[(（]?\p{sc=Han}|[^\s\p{sc=Han}_-]{1,24})?[\s_，、）-]*/gu;

export interface Room {
  width: number;
  height: number;
}

/** Texts set in one size, each as its lines, with the room that the largest takes. */
export interface Setting extends Room {
  size: number;
  texts: string[][];
  /** No word was split and nothing was left off. */
  isWhole: boolean;
}

const roughEms = (text: string): number => 0.56 * text.length + 0.44 * (text.match(/[\u2E80-\uFFEF]/g)?.length ?? 0);

export const heightOfLines = (count: number, size: number): number => (1 + (count - 1) * LEADING) * size;

/** A font, in pixels. */
export class Type {
  /** Type shrinks to fit as far as this. */
  readonly smallest: number;

  constructor(
    readonly size: number,
    readonly emsOf: (text: string) => number = roughEms,
  ) {
    this.smallest = Math.min(size, SMALLEST_POINTS * PIXELS_PER_POINT);
  }

  sized(share: number): number {
    return Math.max(this.smallest, share * this.size);
  }

  /** In the largest size at which all are whole, or else the smallest. There is always room for one line. */
  fit(texts: string[], room: Room, largest = this.size, least = this.smallest): Setting {
    for (let size = largest; ; size = Math.max(least, size - SIZE_STEP)) {
      const most = Math.max(1, 1 + Math.floor((room.height / size - 1) / LEADING + 1e-6));
      const setting = this.set(texts, size, room.width, most);
      if (size <= least || (setting.isWhole && size <= room.height)) return setting;
    }
  }

  /** What `most` lines cannot hold is left out of the middle, since like names often differ only at the end. */
  set(texts: string[], size: number, width = Infinity, most = 3): Setting {
    const room = width / size;
    let isWhole = true;
    const set = texts.map((text) => {
      if (this.emsOf(text) <= room) return [text];
      const words = text.match(PIECES) ?? [];
      const pieces = words.flatMap((word) => (this.emsOf(word.trimEnd()) > room ? Array.from(word) : word));
      const lines = this.broken(pieces, room);
      isWhole &&= pieces.length === words.length && lines.length <= most;
      if (lines.length > most)
        return [...lines.slice(0, most - 1), this.shortened(lines.slice(most - 1).join(''), room)];
      const even = this.broken(pieces, Math.min(room, this.emsOf(text) / lines.length + 1));
      return even.length === lines.length ? even : lines;
    });
    const trimmed = set.map((lines) => lines.map((line) => line.trimEnd()));
    return {
      size,
      texts: trimmed,
      isWhole,
      width: size * Math.max(0, ...trimmed.flat().map(this.emsOf)),
      height: heightOfLines(Math.max(1, ...set.map(({ length }) => length)), size),
    };
  }

  private broken(pieces: string[], room: number): string[] {
    const lines = [''];
    for (const piece of pieces) {
      const line = lines.at(-1)!;
      if (line && piece && this.emsOf((line + piece).trimEnd()) > room) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines;
  }

  private shortened(text: string, room: number): string {
    const letters = Array.from(text);
    for (let kept = Math.min(letters.length - 1, Math.ceil(3 * room)); kept > 0; kept--) {
      const short = letters.toSpliced(Math.ceil(kept / 2), letters.length - kept, '…').join('');
      if (this.emsOf(short) <= room) return short;
    }
    return '…';
  }
}
