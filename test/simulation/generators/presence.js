/** Users come and go. These are rounds of their own, which the history chooses. */
const between = { weight: 0, needsNoTab: true, isFoundrys: true };

export const presence = {
  leave: {
    ...between,
    act: ({ table }, { seats, crashes }) =>
      seats.forEach((seat) => table.seats.get(seat)?.isOpen && table.seats.get(seat).close({ crashes })),
  },
  arrive: { ...between, act: ({ table }, { seat }) => table.seats.get(seat)?.isOpen || table.sit(seat) },
};
