/** Walls are laid and removed, and doors are opened and shut, in the middle of whatever else goes on. */
const MOST_WALLS = 12;
const DOOR = 1;
const SECRET = 2;
const CLOSED = 0;
const OPEN = 1;

const wallsOf = (c) => c.canvas.scene?.walls.contents ?? [];

export const walls = {
  addWall: {
    isGMs: true,
    isFoundrys: true,
    weight: 1.5,
    /** It runs along a side of someone's space, or through its middle. */
    choose(c) {
      if (wallsOf(c).length >= MOST_WALLS) c.giveUp();
      const { x, y, parent: scene } = c.token(() => true);
      const aside = c.one([0, 50, 100]);
      const length = 100 * c.number(3);
      const upright = [x + aside, y - 100, x + aside, y + length];
      const level = [x - 100, y + aside, x + length, y + aside];
      return {
        scene,
        data: { c: c.one([upright, level]), door: c.one([0, DOOR, DOOR, SECRET]), dir: c.one([0, 0, 1, 2]) },
      };
    },
    act: (_, { scene, data }) => scene.createEmbeddedDocuments("Wall", [data]),
  },
  removeWall: {
    isGMs: true,
    isFoundrys: true,
    weight: 0.6,
    choose: (c) => ({ wall: c.one(wallsOf(c)) }),
    act: (_, { wall }) => wall.delete(),
  },
  useDoor: {
    weight: 3,
    isFoundrys: true,
    choose(c) {
      const wall = c.one(wallsOf(c).filter(({ door }) => (c.isGM ? door : door === DOOR)));
      return { wall, ds: wall.ds === OPEN ? CLOSED : OPEN };
    },
    act: (_, { wall, ds }) => wall.update({ ds }),
  },
};
