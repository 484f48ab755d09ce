// How each `Sound` of game/ui/view.py is made. `layers` is given the number of a take, from 0.
// A layer is when it begins, in seconds, how strong it is, and its samples.
import { bubble, lute, sonicPi, swelling, tabletop } from "./instruments.mjs";

const tune = (start, gap, notes) => notes.map((note, n) => [start + n * gap, 0.5, lute(note)]);

export const RECIPES = {
  dice: {
    takes: 3,
    seconds: 0.62,
    layers: (take) => [
      [0, 0.5, tabletop(`dicehit_wood${take + 1}`)],
      [0.02, 1, tabletop(`surface_wood_table${take + 2}`)],
      [0.12 + take * 0.015, 0.9, tabletop(`surface_wood_tray${take + 1}`)],
      [0.27 - take * 0.01, 0.7, tabletop(`surface_wood_tray${take + 4}`)],
      [0.42, 0.35, tabletop(`surface_wood_table${take + 5}`, 1.1)],
    ],
  },
  card: {
    takes: 3,
    seconds: 0.22,
    layers: (take) => [
      [0, 0.5, swelling(0.08, sonicPi("hat_cab", 0.5 + take * 0.06))],
      [0, 0.4, sonicPi("perc_swash", 2 + take * 0.2)],
      [0.09, 0.45, sonicPi("perc_snap", 1.2)],
      [0.09, 0.5, tabletop(`surface_felt${take + 1}`)],
    ],
  },
  steps: {
    takes: 3,
    seconds: 0.5,
    layers: (take) =>
      [0, 1, 2].flatMap((step) => [
        [step * 0.15, 1, tabletop(`surface_wood_table${2 + take + step}`, 0.7 - (step % 2) * 0.08)],
        [step * 0.15, 0.7, tabletop(`surface_felt${1 + take + step}`)],
      ]),
  },
  potion: {
    takes: 2,
    seconds: 0.75,
    layers: (take) => [
      [0, 0.18, sonicPi("perc_bell", 0.8 + take * 0.1)],
      ...[310, 520, 370, 690, 440, 880, 560, 1150, 760, 1400].map((pitch, n) => [
        0.05 + n * 0.058 + 0.018 * Math.sin(n * (2 + take)),
        1 - n * 0.07,
        bubble(pitch * (1 + 0.1 * Math.sin(n + take * 2))),
      ]),
    ],
  },
  clash: {
    takes: 3,
    seconds: 0.65,
    layers: (take) => [
      [0, 0.4, sonicPi("perc_swash", 1.5)],
      [0.06, 1, tabletop(`surface_metal${take + 1}`, 0.8)],
      [0.06, 0.35, sonicPi("perc_bell2", 1.5 + take * 0.17)],
      [0.06, 0.25, sonicPi("perc_bell", 0.72 + take * 0.05)],
    ],
  },
  hit: {
    takes: 2,
    seconds: 0.42,
    layers: (take) => [
      [0, 0.4, sonicPi("perc_swash", 1.3)],
      [0.06, 1, sonicPi(`perc_impact${take + 1}`, 1.2)],
      [0.06, 0.5, tabletop("surface_wood_table1", 0.6)],
    ],
  },
  drop: {
    takes: 2,
    seconds: 0.65,
    layers: (take) => [
      [0, 0.7, tabletop("surface_wood_table1", 0.7)],
      ...[0, 0.16, 0.27, 0.34, 0.385].map((at, bounce) => [
        at,
        0.68 ** bounce,
        tabletop(`surface_metal${1 + take * 4 + bounce}`, 0.6),
      ]),
    ],
  },
  fall: {
    takes: 2,
    seconds: 1,
    layers: (take) => [
      [0, 1, sonicPi(`perc_impact${2 - take}`, 0.7)],
      [0, 0.4, sonicPi("perc_bell2", 0.33)],
      [0.22, 0.8, sonicPi("drum_tom_lo_hard", 1.3)],
      [0.24, 0.4, tabletop(`surface_wood_tray${2 + take * 2}`, 0.55)],
    ],
  },
  gain: {
    takes: 3,
    seconds: 0.5,
    layers: (take) => [
      [0, 0.7, tabletop(`dicehit_coin${take + 1}`, 0.8)],
      [0.07, 0.7, tabletop(`dicehit_coin${take + 4}`, 0.8)],
      ...tune(0, 0.08, [[7, 12, 14][take], [12, 19, 19][take]]),
    ],
  },
  loss: {
    takes: 2,
    seconds: 0.8,
    layers: (take) => [
      ...tune(0, 0.14, take ? [3, -1, -5] : [2, -1, -4]),
      [0.28, 0.5, sonicPi("drum_tom_lo_soft", 1.2)],
    ],
  },
  magic: {
    takes: 2,
    seconds: 1.15,
    layers: (take) => [
      [0, 1, swelling(0.25, sonicPi("ambi_choir", 1 + take * 0.12))],
      [0, 0.3, swelling(0.1, sonicPi("elec_chime", 0.9))],
      ...[0.5, 0.6, 0.75, 1].map((speed, n) => [n * 0.08, 0.25, sonicPi("perc_bell", speed)]),
    ],
  },
  pair: {
    takes: 2,
    seconds: 0.85,
    layers: (take) => [
      [0, 0.4, sonicPi("perc_snap")],
      ...tune(0, 0.07, take ? [7, 12, 16, 24] : [12, 16, 19, 24]),
      [0.21, 0.25, sonicPi("perc_bell", 0.8)], // which makes it a C, like the last note
    ],
  },
  fanfare: {
    takes: 2,
    seconds: 1.9,
    layers: (take) => [
      [0, 0.5, sonicPi("drum_tom_mid_hard")],
      ...tune(0, 0.11, take ? [0, 4, 7, 12] : [7, 7, 7, 12]),
      [0.5, 0.5, sonicPi("drum_tom_mid_hard")],
      ...tune(0.5, 0.015, [-5, 2, 11, 14]),
      [0.78, 0.8, sonicPi("drum_tom_lo_hard")],
      [0.78, 0.3, sonicPi("drum_splash_hard")],
      [0.78, 0.25, sonicPi("perc_bell", 0.8)],
      ...tune(0.78, 0.018, [-12, 0, 7, 12, 16, 19, 24]),
    ],
  },
};
