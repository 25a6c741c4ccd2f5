/** Things that are made for their first user and freed after their last. */
export class Pool<Item extends { free(): void }, User> {
  #entries = new Map<string, { item: Item; users: Set<User> }>();

  get items(): Item[] {
    return Array.from(this.#entries.values(), ({ item }) => item);
  }

  /** `make` gets the set of users, which stays up to date. */
  take(key: string, user: User, make: (users: ReadonlySet<User>) => Item): Lease<Item> {
    const users = this.#entries.get(key)?.users ?? new Set<User>();
    const item = this.#entries.get(key)?.item ?? make(users);
    this.#entries.set(key, { item, users: users.add(user) });
    const release = () => {
      if (!users.delete(user) || users.size > 0) return;
      this.#entries.delete(key);
      item.free();
    };
    return { key, item, release };
  }
}

export interface Lease<Item> {
  readonly key: string;
  readonly item: Item;
  release(): void;
}
