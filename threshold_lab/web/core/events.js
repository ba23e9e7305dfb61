/** Something that tells its listeners when it changes. @template {string} Event */
export class Emitter {
  /** @type {Map<Event, (() => void)[]>} */
  #listeners = new Map();

  /** Returns a function that stops the listening. @param {Event} event @param {() => void} listener */
  on(event, listener) {
    const current = () => this.#listeners.get(event) ?? [];
    this.#listeners.set(event, [...current(), listener]);
    return () =>
      void this.#listeners.set(
        event,
        current().filter((other) => other !== listener),
      );
  }

  /** Call `listener` now, and after every such event. @param {Event} event @param {() => void} listener */
  follow(event, listener) {
    listener();
    return this.on(event, listener);
  }

  /** @param {Event} event */
  emit(event) {
    this.#listeners.get(event)?.forEach((listener) => listener());
  }

  destroy() {
    this.#listeners.clear();
  }
}
