/** Gives a tab's `bench` the `failWrites` and `countTrips` that a page has. */
export function watchWrites(tab) {
  tab.globals.bench.failWrites = (fails) => {
    const writes = { count: 0, stop: () => (tab.beforeSending = undefined) };
    tab.failWrites((count) => fails((writes.count = count)));
    return writes;
  };
  tab.globals.bench.countTrips = () => {
    const { port } = tab.page;
    const { onmessage } = port;
    const [trips, tripOf] = [{ count: 0 }, new Map()];
    let answered = 0;
    tab.beforeSending = (kind, text) => {
      if (kind !== "write") return;
      tripOf.set(JSON.parse(text).requestId, answered + 1);
      trips.count = Math.max(trips.count, answered + 1);
    };
    port.onmessage = (event) => {
      answered = Math.max(answered, tripOf.get(JSON.parse(event.data).requestId) ?? 0);
      onmessage(event);
    };
    return trips;
  };
}
