// SHA-256, as FIPS 180-4 defines it. Over plain HTTP a page has no crypto.subtle.

const PRIMES = firstPrimes(64);
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}

/** @param {number} root */
function fractionBits(root) {
  return Math.floor((root % 1) * 2 ** 32);
}

/**
 * @param {number} word
 * @param {number} by
 */
function rotate(word, by) {
  return (word >>> by) | (word << (32 - by));
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const view = new DataView(blocks.buffer);
  view.setUint32(blocks.length - 8, Math.floor(bytes.length / 2 ** 29));
  view.setUint32(blocks.length - 4, bytes.length * 8);
  return view;
}

/**
 * @param {DataView} message
 * @param {number} offset of a block
 */
function schedule(message, offset) {
  const words = new Int32Array(64);
  for (let index = 0; index < 16; index++) words[index] = message.getInt32(offset + 4 * index);
  for (let index = 16; index < 64; index++) {
    const [early, late] = [words[index - 15], words[index - 2]];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words[index] = words[index - 16] + sigma0 + words[index - 7] + sigma1;
  }
  return words;
}

/**
 * @param {number[]} hash
 * @param {Int32Array} words
 */
function compress(hash, words) {
  let state = hash;
  words.forEach((word, round) => {
    const [a, b, c, d, e, f, g, h] = state;
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUNDS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return hash.map((word, index) => (word + state[index]) | 0);
}

/**
 * @param {string} text hashed as UTF-8
 * @returns {number[]} 32 bytes
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    hash = compress(hash, schedule(message, offset));
  }
  return hash.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/** @param {string} text */
export function sha256Hex(text) {
  const digits = sha256(text).map((byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("");
}
