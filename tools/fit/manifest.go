package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed manifest.tsv
var manifest string

// step is the fitting of one model: its name, and its folders as DIR=WEIGHT.
type step struct {
	model   string
	folders []string
}

// plan lists the steps of a manifest in order. It fails unless each folder below root holds the games that are listed.
func plan(manifest, root string) (steps []step, err error) {
	found := map[string]string{}
	for _, line := range strings.Split(strings.TrimSpace(manifest), "\n")[1:] {
		cells := strings.Fields(line)
		name, folder, weight, want := cells[0], filepath.Join(root, cells[1]), cells[2], strings.Join(cells[3:], " ")
		if found[folder] == "" {
			s, err := load(folder)
			if err != nil {
				return nil, err
			}
			found[folder] = fmt.Sprintf("%d %08x", len(s.games), s.checksum)
		}
		if found[folder] != want {
			return nil, fmt.Errorf("%s has the games and the checksum %s, but the manifest has %s", folder, found[folder], want)
		}
		if len(steps) == 0 || steps[len(steps)-1].model != name {
			steps = append(steps, step{model: name})
		}
		last := &steps[len(steps)-1]
		last.folders = append(last.folders, folder+"="+weight)
	}
	return steps, nil
}

// fitAll builds this tool anew for each model, since that learns from the built-in ones before it.
func fitAll(root string) error {
	steps, err := plan(manifest, root)
	if err != nil {
		return err
	}
	for _, s := range steps {
		log.Println("fitting", s.model)
		args := []string{"run", "./fit", "-model", s.model, "-output", subjects[s.model].path}
		c := exec.Command("go", append(args, s.folders...)...)
		c.Stdout, c.Stderr = os.Stdout, os.Stderr
		if err := c.Run(); err != nil {
			return fmt.Errorf("%s: %w", s.model, err)
		}
	}
	return nil
}
