// The layout is that of Microsoft's "PE Format": the headers, then one section that holds only the export directory.
const BLOCK = 0x200;
const SECTION = 0x1000;
const AT = { signature: 0x40, optional: 0x58, sectionHeader: 0x148 };
/** Within the section. */
const EXPORTS = { addresses: 0x28, names: 0x2c, ordinals: 0x30, library: 0x40, name: 0x80, target: 0xc0 };

/** A 64-bit Windows library with no code, whose one function `name` is another library's, given as `library.function`. */
export function forwardingDll(library, name, target) {
  const file = Buffer.alloc(2 * BLOCK);
  const words = (at, ...values) => values.forEach((value, index) => file.writeUInt32LE(value, at + 4 * index));
  file.write('MZ');
  words(0x3c, AT.signature);
  file.write('PE', AT.signature);
  // x86-64 with one section; no time or symbols; the optional header's size and the flags of a library.
  words(AT.signature + 4, 0x1_8664, 0, 0, 0, 0x2022_00f0);
  // PE32+; the image's base, alignments and versions; its sizes; a console program that may be moved.
  words(AT.optional, 0x20b);
  words(AT.optional + 24, 0x7000_0000, 1, SECTION, BLOCK, 6, 0, 6, 0, 2 * SECTION, BLOCK, 0, 0x140_0003);
  // Of 16 directories, the first is the exports.
  words(AT.optional + 108, 16, SECTION, BLOCK);
  file.write('.edata', AT.sectionHeader);
  words(AT.sectionHeader + 8, BLOCK, SECTION, BLOCK, BLOCK, 0, 0, 0, 0x4000_0040);

  const address = (part) => SECTION + EXPORTS[part];
  words(BLOCK + 12, address('library'), 1, 1, 1, address('addresses'), address('names'), address('ordinals'));
  words(BLOCK + EXPORTS.addresses, address('target'), address('name'));
  for (const [part, text] of Object.entries({ library, name, target })) file.write(text, BLOCK + EXPORTS[part]);
  return file;
}
