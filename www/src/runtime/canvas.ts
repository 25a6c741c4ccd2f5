export function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 1;
  canvas.ariaHidden = "true";
  return canvas;
}
