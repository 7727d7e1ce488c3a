/** Each kind's page. A vet who is logged in gets the full page at the same address. */
export const pagePaths = {
  course: (id: number): string => `/course/${id}`,
  webinar: (id: number): string => `/webinarVetDetail?id=${id}`,
  article: (id: number): string => `/article/${id}`,
};
