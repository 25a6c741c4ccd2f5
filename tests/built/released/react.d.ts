// As much of React's types as Hudlet's tags build on.
export namespace JSX {
  export interface IntrinsicElements {
    div: { className?: string; style?: { width?: number } };
  }
}
