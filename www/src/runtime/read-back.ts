let isFaithful: boolean | undefined;

/** Whether a canvas gives back what was painted on it. A browser that resists fingerprinting gives noise instead. */
export function canReadBack(): boolean {
  if (isFaithful !== undefined) return isFaithful;
  const context = new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true });
  context?.fillRect(0, 0, 8, 4);
  // Milder protections change a few low bits, which can't be seen.
  const isNear = (byte: number, index: number) => Math.abs(byte - (index < 128 && index % 4 === 3 ? 255 : 0)) <= 8;
  isFaithful = context?.getImageData(0, 0, 8, 8).data.every(isNear) ?? false;
  return isFaithful;
}
