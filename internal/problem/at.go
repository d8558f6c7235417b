package problem

// At gives an error a place, unless it has one.
func At(err error, at Place) error {
	var mistakes List
	mistakes.Add(err)
	for _, mistake := range mistakes {
		if mistake.Place.Source == "" {
			mistake.Place = at
		}
	}
	return mistakes.Err()
}
