/** A list of listeners for one kind of event. */
export class Signal<Arguments extends unknown[] = []> {
  private readonly listeners: ((...values: Arguments) => void)[] = [];

  on(listener: (...values: Arguments) => void): void {
    this.listeners.push(listener);
  }

  emit(...values: Arguments): void {
    for (const listener of this.listeners) listener(...values);
  }
}
