/** Small integers, reused so that the lists that they index stay short. */
export class Ids {
  #free: number[] = [];
  #next: number;

  constructor(first = 0) {
    this.#next = first;
  }

  take(): number {
    return this.#free.pop() ?? this.#next++;
  }

  release(id: number): void {
    this.#free.push(id);
  }
}
