// A scenario with 60 figures among crooked walls.

/** In inches. Each cell has a wall, a figure or nothing. */
const CELL = 3;
const SIDES_TO_A_WALL = 10;
const SHEET = {
  strength: 7,
  agility: 7,
  fitness: 7,
  intelligence: 7,
  education: 7,
  skills: { Shooting: 8 },
  kit: ["Rifle"],
};

/** With 1,000 sides it is 48 inches by 36. With 10,000 it is three times as wide and as deep. */
export function crowdedMap(sides, batches = 1) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const [columns, rows] = [16, 12].map((cells) => cells * Math.round(Math.sqrt(sides / 1000)));
  const cells = Array.from({ length: columns * rows }, (_, at) => [
    (at % columns) + 0.5,
    Math.floor(at / columns) + 0.5,
    random(),
  ])
    .sort((one, other) => one[2] - other[2])
    .map(([column, row]) => [column * CELL, row * CELL]);
  const wall = ([x, y], at) => {
    const [heading, bend] = [random() * Math.PI, random() - 0.5];
    const corner = (_, step) => {
      const along = 2.2 * (step / SIDES_TO_A_WALL - 0.5);
      const across = bend * along ** 2 + (step % 2) / 10;
      return [
        x + along * Math.cos(heading) - across * Math.sin(heading),
        y + along * Math.sin(heading) + across * Math.cos(heading),
      ];
    };
    const rules = at % 3 ? { sight: "blocked", going: "blocked" } : { cover: "low", going: "slow" };
    return { kind: "wall", shape: "line", points: Array.from({ length: SIDES_TO_A_WALL + 1 }, corner), ...rules };
  };
  const features = cells.splice(0, sides / SIDES_TO_A_WALL).map(wall);
  // The players stand in the middle, where they see most.
  const fromMiddle = ([x, y]) => Math.hypot(x - (columns * CELL) / 2, y - (rows * CELL) / 2);
  const places = cells.sort((one, other) => fromMiddle(one) - fromMiddle(other)).slice(0, 60);
  const names = ["Hale", "Ives", "Moss", "Reed", "Tate", "Vane"];
  const count = (places.length - names.length) / batches;
  const enemies = Array.from({ length: batches }, (_, at) => ({
    count,
    sheet: { name: `Enemy ${"ABCDEFGHI"[at]}`, ...SHEET },
  }));
  const starts = [
    ...names.map((who) => ({ who, at: places.splice(0, 1) })),
    ...enemies.map(({ sheet }) => ({ who: sheet.name, at: places.splice(0, count) })),
  ];
  return JSON.stringify({
    format: "one-sitting-scenario",
    version: 3,
    title: "Crowded",
    genre: "modern",
    characters: names.map((name) => ({ name, ...SHEET })),
    enemies,
    map: { width: columns * CELL, height: rows * CELL, features, starts },
  });
}
