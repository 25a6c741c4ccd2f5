/**
 * The site's pages, in the navigation's order. Each is a folder of www/demo/ with a page.html, which
 * goes inside <main>, a main.ts and a style.css.
 */
export const pages = [
  {
    folder: "front",
    file: "index.html",
    name: "Overview",
    title: "Hudlet: live instruments, drawn on the GPU",
    description: "A progress ring, a rolling counter and a marker minimap for web dashboards, on WebGPU and WebGL2.",
  },
];
