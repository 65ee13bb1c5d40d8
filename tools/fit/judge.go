package main

func runJudge(sets []set) ([]byte, error) { return nil, nil }
