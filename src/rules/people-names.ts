import type { Random } from "../dice/random.ts";
import { drawOne } from "./draw.ts";
import { lazy } from "./schema.ts";

export const SEXES = ["female", "male"] as const;

export type Sex = (typeof SEXES)[number];

export interface Nationality {
  /** "French". */
  readonly name: string;
  readonly language: string;
  readonly given: Readonly<Record<Sex, readonly string[]>>;
  /** A name that changes with sex is written "Orlov/Orlova". */
  readonly family: readonly string[];
}

/** Nationality, language, women's names, men's names and family names. */
const STOCK: readonly (readonly [string, string, string, string, string])[] = [
  [
    "British",
    "English",
    "Harriet Imogen Cordelia Tamsin Rosalind Fiona Beatrice Judith Morag Philippa Verity Bronwen Celia Honor Maeve Priya",
    "Alec Rupert Hugh Callum Edmund Giles Duncan Miles Gareth Tobias Lachlan Conrad Piers Desmond Rhys Idris",
    "Ashdown Blackwood Carrow Drummond Everard Fairlie Garrick Hallam Kincaid Lockhart Marchant Northcote Penhallow Quill Rathbone Sayer Thorne Vane Whitlock Yardley Pryce Strachan Merrick Calloway",
  ],
  [
    "American",
    "English",
    "Dana Loretta June Marcy Carla Joan Renata Shelby Nora Billie",
    "Wade Clay Marcus Dale Russell Curtis Eli Lyle Warren Amos",
    "Brandt Cutter Delaney Holloway Kowalski Mercer Navarro Prentiss Rourke Sutter Tillman Whitaker",
  ],
  [
    "French",
    "French",
    "Margaux Delphine Solène Colette Aurélie Inès Odile Maëlle Sabine Yvonne",
    "Lucien Étienne Gaspard Thierry Rémy Armand Bastien Olivier Yves Mathis",
    "Aubert Beaumont Carrel Delacroix Fournier Garnier Lacombe Marchand Rochefort Sauvage Tessier Valois",
  ],
  [
    "German",
    "German",
    "Ilse Katrin Annika Greta Liesel Marlene Renate Silke Ute Frieda",
    "Dieter Florian Jürgen Lothar Matthias Rainer Stefan Ulrich Anton Kai",
    "Adler Brenner Eckhart Falk Hartmann Kessler Lindner Reinhardt Sommer Vogt Winkler Ziegler",
  ],
  [
    "Italian",
    "Italian",
    "Chiara Livia Ornella Serena Bianca Flavia Giada Paola",
    "Aldo Dario Enzo Fabrizio Massimo Renzo Silvio Tullio",
    "Barone Castellani Donati Ferrante Lanza Moretti Orsini Rinaldi Santoro Vitale",
  ],
  [
    "Mexican",
    "Spanish",
    "Pilar Ximena Marisol Itzel Lucía Paloma Rocío Beatriz",
    "Joaquín Mateo Ramiro Esteban Ignacio Rafael Tomás Emilio",
    "Aguirre Beltrán Cárdenas Escalante Fuentes Ibarra Montoya Quiroga Salcedo Zamora",
  ],
  [
    "Brazilian",
    "Portuguese",
    "Luana Iara Teresa Marina Estela Clarice Bruna Vitória",
    "Caio Thiago Nuno Davi Otávio Renan João Vicente",
    "Azevedo Barreto Carvalho Fonseca Macedo Nogueira Peixoto Siqueira Tavares Valente",
  ],
  [
    "Russian",
    "Russian",
    "Irina Galina Larisa Nadezhda Oksana Polina Vera Zoya",
    "Arkady Dmitri Grigori Leonid Maxim Pavel Vadim Yuri",
    "Belov/Belova Gromov/Gromova Kazakov/Kazakova Lebedev/Lebedeva Morozov/Morozova Rudin/Rudina Sokolov/Sokolova Voronin/Voronina Zimin/Zimina",
  ],
  [
    "Swedish",
    "Swedish",
    "Astrid Ebba Ingrid Linnea Maja Sigrid Tove Ylva",
    "Anders Björn Gunnar Henrik Leif Nils Rasmus Torsten",
    "Almqvist Bergström Dahl Ekdahl Hedlund Lindgren Nyberg Sandell Sjöberg Wallin",
  ],
  [
    "Japanese",
    "Japanese",
    "Akiko Chiyo Emi Haruka Kaori Michiko Noriko Reiko",
    "Daisuke Hideo Isamu Kenji Makoto Ryo Takeshi Yasuo",
    "Arakawa Fujimoto Hayashi Ishida Kuroda Matsuda Nishimura Okada Shimizu Ueno",
  ],
  [
    "Chinese",
    "Mandarin",
    "Meilin Xiulan Jing Lihua Yan Shu Qiao Ning",
    "Wei Jun Hao Zhen Bo Liang Tao Cheng",
    "Chen Gao Han Jiang Liu Shen Song Tang Xu Zhao",
  ],
  [
    "Indian",
    "Hindi",
    "Anjali Devika Kavita Leela Meera Nalini Radha Tara",
    "Arjun Dev Kiran Nikhil Rohan Sanjay Vikram Anil",
    "Bhatt Chandra Joshi Kapoor Malhotra Mehra Rathore Saxena Sethi Varma",
  ],
  [
    "Egyptian",
    "Arabic",
    "Amira Dalia Farida Layla Mona Nadia Salma Yasmin",
    "Adel Farid Hakim Karim Nabil Rashid Samir Tarek",
    "Darwish Fahmy Ghali Haddad Mansour Naguib Sabry Shafik Wahba Zaki",
  ],
  [
    "Kenyan",
    "Swahili",
    "Amani Imara Makena Neema Wanjiru Zawadi Akinyi Subira",
    "Baraka Jabari Juma Kamau Otieno Tumaini Daudi Faraji",
    "Karanja Kimani Mbugua Muriuki Mutua Mwangi Njoroge Ochieng Odhiambo Wekesa",
  ],
  [
    "Australian",
    "English",
    "Bridie Kerry Matilda Noeline Robyn Tess Darcy Jodie",
    "Angus Brett Clancy Heath Lockie Ned Shane Murray",
    "Brannigan Corrigan Doyle Farrow Gilchrist Hargrave Kearney Mabry Rafferty Tolhurst",
  ],
];

export const nationalities: () => readonly Nationality[] = lazy(() =>
  STOCK.map(([name, language, female, male, family]) => ({
    name,
    language,
    given: { female: female.split(" "), male: male.split(" ") },
    family: family.split(" "),
  })),
);

/** A given name and then a family name. */
export function drawName({ given, family }: Nationality, sex: Sex, random: Random): string {
  const [usual, feminine = usual] = drawOne(family, random).split("/");
  return `${drawOne(given[sex], random)} ${sex === "female" ? feminine : usual}`;
}

/** Given names that players often type, though the generator never draws them. */
const COMMON: Readonly<Record<Sex, string>> = {
  female: `Alice Amanda Amelia Amy Ann Anna Anne Barbara Carol Caroline Catherine Charlotte Claire Clara Diana Elena
    Elizabeth Ellen Emily Emma Eva Eve Grace Hannah Helen Ida Isabel Isabella Jane Jennifer Jessica Julia Julie Karen Kate
    Katherine Laura Lily Linda Lisa Louise Lucy Margaret Maria Marie Mary Nancy Natalie Natasha Nina Olga Olivia Rachel
    Rebecca Rose Ruth Sara Sarah Sofia Sophie Susan Tatiana Vesper Victoria Zoe`,
  male: `Adam Alan Alexander Andrew Anthony Arthur Ben Bill Bob Brian Carlos Charles Christopher Daniel David Edward Eric
    Felix Frank George Hans Harry Henry Ian Ivan Jack James Jason Jim Joe John Jonathan Joseph Juan Kevin Luke Mark
    Martin Matthew Michael Nicholas Nick Oliver Patrick Paul Peter Philip Pierre Richard Robert Roger Sean Simon Stephen
    Steve Thomas Timothy Tom Victor William`,
};

/** The sex that goes with a name, if its first word is a known one. */
export function sexOfName(name: string): Sex | undefined {
  const first = name.trim().split(/\s/)[0]?.toLowerCase();
  const known = (sex: Sex): string[] => [
    ...nationalities().flatMap(({ given }) => given[sex]),
    ...COMMON[sex].split(/\s+/),
  ];
  return SEXES.find((sex) => known(sex).some((given) => given.toLowerCase() === first));
}
