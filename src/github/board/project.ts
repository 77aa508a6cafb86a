import * as z from 'zod';
import { orOther } from '../shapes.ts';
import { Refused, Unfit } from './access.ts';
import { UNSEEN } from './requests.ts';

/** What every reading needs to know of the project itself. */
export const PROJECT = `id url closed
  status: field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`;

export const projectById = (more = ''): string =>
  `project: node(id: $project) { ... on ProjectV2 { ${PROJECT} ${more} } }`;

const optionSchema = z.object({ id: z.string(), name: z.string(), color: z.string(), description: z.string() });

export const projectSchema = z.object({
  id: z.string(),
  url: z.string(),
  closed: z.boolean(),
  status: z.object({ id: z.string(), options: z.array(optionSchema) }),
});
export type Project = z.infer<typeof projectSchema>;

export function foundSchema<Found extends Project>(schema: z.ZodType<Found>): z.ZodType<Found> {
  return orOther(schema).transform((project) => {
    if (!project) throw new Refused(UNSEEN);
    if (project.closed) throw new Unfit(`The board ${project.url} is closed. Reopen it in the project's settings.`);
    return project;
  });
}
