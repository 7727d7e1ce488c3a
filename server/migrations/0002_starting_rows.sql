INSERT INTO choices (list, value, position)
SELECT list, value, position
FROM (VALUES
  ('language', ARRAY['English', 'Hindi', 'Filipino', 'Bengali', 'Gujarati', 'Kannada', 'Malayalam', 'Marathi', 'Odia', 'Punjabi', 'Tamil', 'Telugu']),
  ('species', ARRAY['Canine', 'Feline', 'Bovine', 'Caprine', 'Ovine', 'Swine', 'Poultry', 'Equine', 'Aquatic', 'Wildlife']),
  ('content type', ARRAY['Article', 'Case report', 'Guideline', 'Research paper'])
) AS lists (list, entries), unnest(entries) WITH ORDINALITY AS entry (value, position);
