package combine

// mergePartners merges each game into its partner, unless either is torn between two
// games, or the partner has a closer copy to meet first. It reports whether it merged any.
func (m *matcher) mergePartners() (merged bool, err error) {
	for i := range m.size {
		s := m.slot(i)
		if m.isDropped(i) || s.partner >= i || s.isTorn {
			continue
		}
		home := s.partner
		if partner := m.slot(home); m.isDropped(home) || partner.isTorn || partner.verdict.relation != s.verdict.relation {
			continue
		}
		// The partner may have changed in this round.
		v, err := m.judgeSlots(home, i)
		if err == nil && v.finding == oneGame {
			merged = true
			err = m.merge(home, i, v)
		}
		if err != nil {
			return false, err
		}
	}
	return merged, nil
}

// merge needs the digests of the two slots in m.one and m.other.
func (m *matcher) merge(home, later uint32, v verdict) error {
	survivor, dropped := &m.one, &m.other
	// A game of --not-in stays as it is, so only another of them can take its place.
	isRival := (home < m.known) == (later < m.known)
	if isRival && isBetter(dropped, survivor, v) {
		survivor, dropped = dropped, survivor
		m.swap(home, later)
	}
	s := m.slot(later)
	s.home, s.partner, s.verdict = home, survivor.number, v
	if !survivor.inherit(dropped, v) {
		return nil
	}
	m.encoded = survivor.appendTo(m.encoded[:0])
	m.slot(home).hasInherited = true
	return m.store(m.slot(home), m.encoded, keysOf(survivor))
}
